import { expect, test, vi } from "vitest";
import { Lookahead } from "../../src/plates/entry/lookahead";

const rules = { plate: "1372", keys: [], totals: true };
const idle = () => new Promise((resolve) => setTimeout(resolve));

async function afterTyping(text, caret) {
  const ask = vi.fn(async (params) => ({ ...params, text: params.text.replace("*", "×") }));
  const lookahead = new Lookahead(ask);
  await lookahead.read({ ...rules, text, caret });
  await idle();
  ask.mockClear();
  return { lookahead, ask };
}

test.each([
  ["1×3=2", 3],
  ["1×(=2", 3],
  ["1=2", 1],
])("%s is known before its key is pressed", async (text, caret) => {
  const { lookahead, ask } = await afterTyping("1*=2", 2);
  const reading = lookahead.read({ ...rules, text, caret });
  expect(ask).not.toHaveBeenCalled();
  expect(await reading).toMatchObject({ text, caret });
});

test("a reply is not reused under other rules", async () => {
  const { lookahead } = await afterTyping("1", 1);
  expect((await lookahead.read({ ...rules, totals: false, text: "13", caret: 2 })).totals).toBe(false);
});
