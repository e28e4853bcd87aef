import { expect, test } from "vitest";
import { promptFor } from "../../src/target/table/prompt";

const table = { slots: [{ text: "3", numerator: "3", denominator: null, from: null }, null] };

test.each([
  [{}, undefined],
  [{ slot: 0 }, undefined],
  [{ lacksCard: true }, "Pick a number first, and then the operator."],
  [{ slot: 0, operator: "divide" }, "3 ÷ which number?"],
  [{ slot: 0, operator: "power" }, "3 to which power?"],
  [{ slot: 0, operator: "root" }, "Root 3 of which number?"],
  [{ slot: 0, operator: "log" }, "Log to base 3 of which number?"],
])("the choice %j prompts %j", (choice, prompt) => {
  expect(promptFor(table, { lacksCard: false, ...choice })).toBe(prompt);
});
