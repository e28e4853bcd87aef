// Measures the built site: gzipped bytes before the first plate can be played, and the time from a key to its totals.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "playwright-core";
import { chromiumOptions, serveSite, siteFolder, sizes } from "../tests/browser/site";

const byteGoal = 400_000;
const latencyGoalMs = 16;
const rounds = 16;
// Each of these keys but the = changes a total.
const keysFor = ([a, b, c, d]: string): string[] =>
  `${a} ${b} ! Backspace Backspace = ${b} ! Backspace ${c} ${d} Backspace Escape`.split(" ");
// Each round has a plate of its own, so that no reply is remembered from an earlier one.
const plateOf = (round: number): string => `${1 + (round % 8)}${3 + Math.floor(round / 8)}72`;
// Eight keys a second, which is fast for arithmetic.
const pauseMs = 125;

async function bytesBeforePlay(page: Page, url: string): Promise<number> {
  const files = new Set<string>();
  page
    .context()
    .on("request", (request) => files.add(request.url().slice(url.length).split("#")[0] || "index.html"));
  await page.goto(`${url}#/plates?plate=1372`);
  await page.getByRole("textbox").waitFor();
  await page.evaluate(() => document.fonts.ready);
  const rows = [...files].map((file) => ({
    file,
    gzipped: gzipSync(readFileSync(join(siteFolder, file))).length,
  }));
  console.table(rows);
  return rows.reduce((sum, { gzipped }) => sum + gzipped, 0);
}

/** From the key event's own time stamp until the new totals are laid out. */
async function keyLatencies(page: Page): Promise<number[]> {
  const latencies = await page.evaluateHandle(() => {
    const times: number[] = [];
    let pressed: number | undefined;
    const onKey = (event: Event): void => {
      pressed = event.timeStamp;
    };
    addEventListener("keydown", onKey, { capture: true });
    new MutationObserver((changes) => {
      const readout = document.querySelector("#readout");
      if (!changes.some(({ target }) => readout?.contains(target))) return;
      readout?.getBoundingClientRect();
      if (pressed !== undefined) times.push(performance.now() - pressed);
      pressed = undefined;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return times;
  });
  for (let round = 0; round < rounds; round++) {
    const plate = plateOf(round);
    await page.evaluate((link) => location.assign(link), `#/plates?plate=${plate}`);
    await page.locator(`[data-plate="${plate}"]`).waitFor();
    await page.waitForTimeout(4 * pauseMs);
    for (const key of keysFor(plate)) await page.keyboard.press(key, { delay: pauseMs });
  }
  return (await latencies.jsonValue()).sort((a, b) => a - b);
}

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ ...sizes.desktop, serviceWorkers: "block" });
  const bytes = await bytesBeforePlay(page, site.url);
  const times = await keyLatencies(page);
  const percentile = (share: number): number => times[Math.floor(share * times.length)] ?? Number.NaN;
  console.log(`Before first play: ${(bytes / 1000).toFixed(1)} kB gzipped (goal: under ${byteGoal / 1000})`);
  console.log(
    `Key to totals, ${times.length} keys: median ${percentile(0.5).toFixed(1)} ms,`,
    `95th percentile ${percentile(0.95).toFixed(1)} ms (goal: ${latencyGoalMs})`,
  );
  process.exitCode = bytes < byteGoal && percentile(0.95) <= latencyGoalMs ? 0 : 1;
} finally {
  await browser.close();
  site.close();
}
