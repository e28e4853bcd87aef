// Measures the built site: gzipped bytes before the first plate can be played, and the time from a key to its totals.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "playwright-core";
import { chromiumOptions, serveSite, siteFolder, sizes } from "../tests/browser/site";

const byteGoal = 400_000;
const latencyGoalMs = 16;
const rounds = 25;
// Each of these keys changes a total.
const keys = [..."13!", "Backspace", "Backspace", ..."=3!", "Backspace", ..."72", "Backspace", "Escape"];
const pauseMs = 60;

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
    const readout = document.querySelector("#readout") as HTMLElement;
    let pressed: number | undefined;
    addEventListener("keydown", (event) => {
      pressed = event.timeStamp;
    });
    new MutationObserver(() => {
      readout.getBoundingClientRect();
      if (pressed !== undefined) times.push(performance.now() - pressed);
      pressed = undefined;
    }).observe(readout, { subtree: true, childList: true, characterData: true });
    return times;
  });
  for (let round = 0; round < rounds; round++) {
    for (const key of keys) await page.keyboard.press(key, { delay: pauseMs });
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
