import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { engineFor } from "../../src/engine/methods";
import { drawnIssuers } from "../../src/plates/art/looks";
import { expectAccessible, screenshot, visit } from "./harness";
import { siteFolder } from "./site";

const parseLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const readCases = (name) =>
  parseLines(readFileSync(new URL(`../../../tests/data/${name}.jsonl`, import.meta.url), "utf8"));
const cases = readCases("plate-check");
const checks = cases.map(({ plate, equation }) => ({ method: "plate.check", params: { plate, equation } }));

/** Puts requests to the site's own worker and WebAssembly. */
function askWasm(page, requests) {
  const assets = readdirSync(join(siteFolder, "assets"));
  const messages = requests.map((request) => ({
    engine: engineFor(request.method),
    line: JSON.stringify(request),
  }));
  const ask = async ([assets, messages]) => {
    const asset = (start, end) =>
      `assets/${assets.find((name) => name.startsWith(start) && name.endsWith(end))}`;
    const spawn = async (engine) => {
      const worker = new Worker(asset("worker-", ".js"), { type: "module" });
      worker.postMessage(await WebAssembly.compileStreaming(fetch(asset(`${engine}-`, ".wasm"))));
      return worker;
    };
    const workers = {};
    const replies = [];
    for (const message of messages) {
      workers[message.engine] ??= await spawn(message.engine);
      const reply = new Promise((resolve) => {
        workers[message.engine].onmessage = ({ data }) => resolve(data);
      });
      workers[message.engine].postMessage(message);
      replies.push(await reply);
    }
    return JSON.stringify(replies);
  };
  return page.evaluate(ask, [assets, messages]).then(JSON.parse);
}

test("every known case gets its verdict in WebAssembly", async () => {
  const replies = await askWasm(await visit("#/nowhere"), checks);
  expect(replies).toHaveLength(cases.length);
  cases.forEach(({ equation, verdict, operations, score, tier }, index) => {
    const expected = JSON.parse(JSON.stringify({ verdict, operations, score, tier }));
    expect(replies[index].result, equation).toMatchObject(expected);
  });
});

test.skipIf(!process.env.RECKON_PROGRAM)("WebAssembly and the native program reply alike", async () => {
  const requests = [
    ...checks,
    { method: "plate.new", params: { seed: "room 7", count: 20, answers: true } },
    { method: "plate.new", params: { date: "2026-03-08" } },
    { method: "digits.solve", params: { preset: "year", digits: "2027" } },
    { method: "digits.month", params: { year: 2027, month: 2 } },
    ...readCases("target-check").map(({ verdict, why, ...params }) => ({ method: "target.check", params })),
    { method: "target.new", params: { seed: "room 7", count: 20, answers: true } },
    { method: "countdown.new", params: { seed: "room 7", count: 20, answers: true } },
    ...readCases("mathem").map(({ module, manual, ...params }) => ({ method: "mathem.solve", params })),
  ];
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const native = parseLines(
    execFileSync(process.env.RECKON_PROGRAM, ["batch"], { input, encoding: "utf8", maxBuffer: 1 << 26 }),
  );
  expect(native.filter(({ error }) => error)).toEqual([]);
  expect(await askWasm(await visit("#/nowhere"), requests)).toEqual(native);
});

test("the rules cover each game, with a look for each state and true examples", async () => {
  const page = await visit("#/rules", { size: "phone" });
  await page.getByRole("img", { name: /from Piwaii/ }).waitFor();
  const [listed] = await askWasm(page, [{ method: "plate.issuers", params: {} }]);
  expect(listed.result.issuers.map(({ id }) => id)).toEqual(drawnIssuers);

  const equations = (await page.locator(".rules-sum").allTextContents()).filter((text) => text.includes("="));
  const plateOf = (equation) => equation.normalize("NFKC").replace(/\D/g, "");
  const replies = await askWasm(
    page,
    equations.map((equation) => ({ method: "plate.check", params: { plate: plateOf(equation), equation } })),
  );
  expect(replies.map(({ result }) => result?.verdict)).toEqual(Array(10).fill("correct"));

  const headings = {
    Plates: "Make the plate add up",
    Digits: "Any digits",
    24: "Four cards",
    Countdown: "Six tiles",
    "Math 'em": "Sixteen tiles",
  };
  for (const [game, name] of Object.entries(headings)) {
    await page.getByRole("radio", { name: game }).check();
    await page.getByRole("heading", { name }).waitFor();
    await expect
      .poll(() => page.evaluate(() => document.querySelector("article").scrollWidth))
      .toBeLessThanOrEqual(360);
    await screenshot(page, `rules-${game.replace(/\W/g, "")}`);
    await expectAccessible(page);
  }
});
