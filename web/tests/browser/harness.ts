import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import AxeBuilder from "@axe-core/playwright";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { expect, inject, onTestFinished } from "vitest";
import { fixLuck } from "./luck";
import { chromiumOptions, type Size, sizes } from "./site";

export const siteUrl: string = inject("siteUrl");
export const everySize: Size[] = ["phone", "desktop"];

/** A page lives for seconds, so optimising its code costs more than it saves. */
const briefLives = "--js-flags=--max-optimized-bytecode-size=0 --no-maglev --no-wasm-tier-up";

/** One for each worker, through all its files. It ends when the worker does. */
let browser: Promise<Browser> | undefined;

interface VisitOptions extends BrowserContextOptions {
  size?: Size;
  /** In place of the static site. */
  site?: string;
  /** Runs before the page loads: the place to set the clock or add an init script. */
  prepare?(page: Page): Promise<unknown>;
  /** Console errors that this test provokes on purpose. */
  expectedErrors?: RegExp;
}

/**
 * Opens a route such as "#/24" in a fresh profile, which closes with the test. The test fails if any of its tabs
 * throws, logs an error (a breach of the content policy is one) or asks for anything outside the site.
 */
export async function visit(route: string, options: VisitOptions = {}): Promise<Page> {
  const { size = "desktop", site = siteUrl, prepare, expectedErrors, ...rest } = options;
  browser ??= chromium.launch(chromiumOptions(briefLives));
  const context = await (await browser).newContext({
    ...sizes[size],
    reducedMotion: "reduce",
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...rest,
  });
  context.setDefaultTimeout(20_000);
  await fixLuck(context);

  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(site)) faults.push(`Request outside the site: ${url}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  });

  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(site + route);
  return page;
}

/** Retries until the assertion holds: `await textOf(locator).toContain("24")`. */
export function textOf(locator: Locator) {
  return expect.poll(async () => (await locator.allTextContents()).join("\n"));
}

/** What a screen reader was last told. */
export function announced(page: Page) {
  return textOf(page.getByTestId("announcement"));
}

export function button(page: Page | Locator, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** The text of the file that a button saves. */
export async function downloaded(page: Page, name: string | RegExp): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return String(await buffer(await download.createReadStream()));
}

export async function expectAccessible(page: Page): Promise<void> {
  // Legacy mode runs in the page itself, in place of opening a second tab for every check.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** Saves NAME-light.png and NAME-dark.png in the folder RECKON_SHOTS, when that is set. */
export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.RECKON_SHOTS;
  if (!folder) return;
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage: true });
  }
}

/** Waits until the engine has answered every move so far. Each holds a lock meanwhile. */
export async function answered(page: Page): Promise<void> {
  const moves = async () => Object.values(await navigator.locks.query()).flat().length;
  await expect.poll(() => page.evaluate(moves), { interval: 10 }).toBe(0);
}

/** Waits until a repeat of the last tap or key would count as meant. A click on a locator waits by itself. */
export async function settled(page: Page): Promise<void> {
  await answered(page);
  await page.locator(".shield").waitFor({ state: "detached" });
}

/** Stops the guard's time during `work`, so that what is meant to come within a moment does, on any machine. */
export async function slowly<T>(page: Page, work: () => Promise<T>): Promise<T> {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const result = await work();
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await settled(page);
  return result;
}

/** Two taps on one spot, whatever has come to be there by the second. */
export async function tapTwice(target: Locator, gapMs = 120): Promise<void> {
  const page = target.page();
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  const tap = (offset: number) => {
    const touchPoints = [{ x: x + width / 2 + offset, y: y + height / 2 + offset }];
    return Promise.all([
      session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }),
      session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
  };
  // The second does not wait for the first to be handled, so a busy machine cannot stretch the gap.
  await Promise.all([tap(0), sleep(gapMs).then(() => tap(3))]);
  await settled(page);
}

/** The most elements that the page adds in one task during `work`. It is what makes a task long, on any machine. */
export async function mostAddedAtOnce(page: Page, work: () => Promise<unknown>): Promise<number> {
  const counts = await page.evaluateHandle(() => {
    const sizes: number[] = [];
    const sizeOf = (node: Node) => (node instanceof Element ? 1 + node.querySelectorAll("*").length : 0);
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      sizes.push(added.reduce((sum, node) => sum + sizeOf(node), 0));
    }).observe(document.body, { subtree: true, childList: true });
    return sizes;
  });
  await work();
  const most = Math.max(...(await counts.jsonValue()));
  expect(most).toBeGreaterThan(0);
  return most;
}
