// Measures the built site: the bytes before first play, the time to the first key on a slow phone, the time from
// a key to its totals, and what history adds to a move.
// With RECKON_BASELINE naming the built site of another version, it measures both in turn.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "playwright-core";
import { chromiumOptions, serveSite, siteFolder, sizes } from "../tests/browser/site";
import { moveTimes } from "./history";

const goals = { bytes: 200_000, firstKeyRatio: 0.6, keyMs: 33, oldGameRatio: 2 };
const slowPhone = {
  cpuRate: 4,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const starts = 7;
const rounds = 8;
// Each of these keys but the = changes a total.
const keysFor = ([a, b, c, d]: string): string[] =>
  `${a} ${b} ! Backspace Backspace = ${b} ! Backspace ${c} ${d} Backspace Escape`.split(" ");
// Each round has a plate of its own, so that no reply is remembered from an earlier one.
const plateOf = (round: number): string => `${1 + (round % 8)}${3 + Math.floor(round / 8)}72`;
// Eight keys a second, which is fast for arithmetic.
const pauseMs = 125;

interface Site {
  folder: string;
  url: string;
  close(): void;
}

/** Serves a copy of a site, gzipped. */
async function host(source: string): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), "reckon-site-"));
  cpSync(source, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true })) {
    const file = join(folder, name);
    if (statSync(file).isFile()) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
  const server = await serveSite(folder);
  const close = (): void => {
    server.close();
    rmSync(folder, { recursive: true });
  };
  return { folder, url: server.url, close };
}

async function bytesBeforePlay(page: Page, { folder, url }: Site): Promise<number> {
  const files = new Set<string>();
  page
    .context()
    .on("request", (request) => files.add(request.url().slice(url.length).split("#")[0] || "index.html"));
  await page.goto(`${url}#/plates`);
  await page.getByRole("textbox").waitFor();
  await page.evaluate(() => document.fonts.ready);
  const rows = [...files].map((file) => ({ file, gzipped: statSync(join(folder, `${file}.gz`)).size }));
  console.table(rows);
  return rows.reduce((sum, { gzipped }) => sum + gzipped, 0);
}

/** Runs in the page: presses the first digit as soon as it is there, and notes when its total shows. */
function pressFirstKey(): void {
  let pressed = false;
  const firstKey = new Promise((resolve) =>
    new MutationObserver(() => {
      const key = document.querySelector<HTMLElement>(".key-digit");
      if (key && !pressed) key.click();
      pressed ||= key !== null;
      if (/\d/.test(document.querySelector("#readout")?.textContent ?? "")) resolve(performance.now());
    }).observe(document, { subtree: true, childList: true, characterData: true }),
  );
  Object.assign(window, { firstKey });
}

/** From the first request, in a fresh profile. */
async function msToFirstKey(browser: Browser, { url }: Site): Promise<number> {
  const page = await browser.newPage({ ...sizes.phone, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  const { cpuRate, ...network } = slowPhone;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...network });
  await session.send("Emulation.setCPUThrottlingRate", { rate: cpuRate });
  await page.addInitScript(pressFirstKey);
  await page.goto(`${url}#/plates`, { waitUntil: "commit" });
  const ms = await page.evaluate(() => Reflect.get(window, "firstKey"));
  await page.close();
  return ms;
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
  return latencies.jsonValue();
}

function percentile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(share * values.length)] ?? Number.NaN;
}

const sites = await Promise.all([siteFolder, process.env.RECKON_BASELINE ?? []].flat().map(host));
const browser = await chromium.launch(chromiumOptions());
try {
  const firstKeys = sites.map((): number[] => []);
  for (let start = 0; start < starts; start++) {
    for (const [index, site] of sites.entries()) firstKeys[index].push(await msToFirstKey(browser, site));
  }
  const rows = [];
  for (const [index, site] of sites.entries()) {
    const page = await browser.newPage({ ...sizes.desktop, serviceWorkers: "block" });
    const bytes = await bytesBeforePlay(page, site);
    const keys = await keyLatencies(page);
    await page.close();
    const ms = (values: number[], share: number): number => Math.round(percentile(values, share));
    rows.push({
      bytes,
      firstKeyMs: ms(firstKeys[index], 0.5),
      keyMs: ms(keys, 0.5),
      keyMs95: ms(keys, 0.95),
    });
  }
  const [site, baseline] = rows;
  const ratio = baseline ? site.firstKeyMs / baseline.firstKeyMs : 0;
  console.table(baseline ? { site, baseline } : { site });
  if (baseline) console.log(`Time to the first key, over the baseline's: ${ratio.toFixed(2)}`);
  const open = (): Promise<Page> =>
    browser.newPage({ ...sizes.phone, serviceWorkers: "block", reducedMotion: "reduce" });
  const median = (times: number[]): number => Number(percentile(times, 0.5).toFixed(1));
  const [young, old] = (await moveTimes(open, sites[0])).map(({ days, saveBytes, key, skip }) => ({
    days,
    saveBytes,
    keyMs: median(key),
    skipMs: median(skip),
  }));
  console.table([young, old]);
  const ageing = Math.max(old.keyMs / young.keyMs, old.skipMs / young.skipMs);
  console.log("Goals, at most:", goals);
  process.exitCode =
    site.bytes <= goals.bytes &&
    ratio <= goals.firstKeyRatio &&
    site.keyMs95 <= goals.keyMs &&
    ageing <= goals.oldGameRatio
      ? 0
      : 1;
} finally {
  await browser.close();
  for (const site of sites) site.close();
}
