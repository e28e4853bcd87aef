import { expect, test } from "vitest";
import { handInstructions, plateInstructions } from "../../src/print/instructions";
import { isLoopback } from "../../src/print/reach";

test("a sheet explains just the tools that it allows", () => {
  expect(plateInstructions([]).task).toMatch(/56 = 7 × 8\. You may use \+\s−\s×\s÷ and brackets\.$/);
  expect(plateInstructions(["factorial"]).tools).toEqual([
    { name: "Factorial", example: "4! = 4 × 3 × 2 × 1" },
  ]);

  const { task, tools } = handInstructions({ target: 10, operators: ["add", "log"], fractions: false });
  expect(task).toMatch(/^Make 10 .* You may use \+ and brackets, and the tools below/);
  expect(tools.map(({ name }) => name)).toEqual(["Log"]);
});

test("a link to this very computer is told from one that a class can open", () => {
  for (const host of ["localhost:8024", "127.0.0.1:8024", "[::1]"])
    expect(isLoopback(`http://${host}/#/24`)).toBe(true);
  for (const host of ["school.example", "192.168.1.20:8024", "localhost.example"])
    expect(isLoopback(`http://${host}/#/24`)).toBe(false);
});
