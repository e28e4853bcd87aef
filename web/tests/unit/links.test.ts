import { expect, test } from "vitest";
import { linkedMove, setQuery } from "../../src/plates/links";
import { href, parseAddress } from "../../src/shell/router";
import { findRoute } from "../../src/shell/routes";

const moveOf = (link) => linkedMove(parseAddress(link).query, "2026-03-08");

// People keep links, so every line here must go on working.
test.each(["plates", "24", "24/solve", "countdown", "mathem", "mathem/train", "print", "rules"])(
  "#/%s is a page",
  (path) => {
    for (const link of [`#/${path}`, `#/${path}/`, `#${path.toUpperCase()}?a=b`]) {
      expect(findRoute(parseAddress(link).path)?.path).toBe(`/${path}`);
    }
  },
);

test.each([
  ["#/plates", undefined],
  ["#/plates?plate=0042&mode=eco", { type: "open", plate: "0042", mode: "eco" }],
  ["#/plates?mode=restricted", { type: "mode", mode: "restricted" }],
  ["#/plates?daily", { type: "daily" }],
  ["#/plates?daily=2026-03-08&plate=1372", { type: "daily", date: "2026-03-08" }],
  ["#/plates?daily=2026-03-09&plate=1372", { type: "open", plate: "1372" }],
  ["#/plates?seed=7b", { type: "set", seed: "7b" }],
  ["#/plates?seed=7b&tools=", { type: "set", seed: "7b", tools: [] }],
  [
    "#/plates?seed=room+7&level=hard&tools=sqrt,power&count=12",
    { type: "set", seed: "room 7", level: "hard", tools: ["sqrt", "power"], count: 12 },
  ],
])("%s", (link, move) => expect(moveOf(link)).toEqual(move));

test("a seed comes back from a link as it went in", () => {
  const set = { seed: "a&b=c#d? 100% +é,%2C", level: "easy", tools: [], count: 5 };
  expect(moveOf(href("/plates", setQuery(set)))).toEqual({ type: "set", ...set });
});
