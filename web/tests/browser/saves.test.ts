import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import {
  announced,
  button,
  downloaded,
  everySize,
  expectAccessible,
  screenshot,
  siteUrl,
  textOf,
  visit,
} from "./harness";
import { expectOnScreen } from "./mathem";
import { draftOf, draftSaved, entry, followLink, openPlates, plateOf, press, shown, solve } from "./plates";
import { copied } from "./table";

const menu = /^Reckon:/;
const sample = (name) => readFile(new URL(`../../../tests/data/saves/${name}.json`, import.meta.url), "utf8");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const file = (text) => ({ name: "plates.json", mimeType: "application/json", buffer: Buffer.from(text) });

describe.each(everySize)("on a %s", (size) => {
  test("hints and the draft survive a reload, even offline, and progress moves by file", async () => {
    const page = await openPlates("?plate=1372", { size, serviceWorkers: "allow" });
    for (const left of [4, 3, 2, 1]) await press(page, `Hint (${left})`);
    await entry(page).fill("1=3!");
    await draftSaved(page, "1=3!");
    await screenshot(page, `plates-${size}-hints`);

    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await page.context().setOffline(true);
    await page.reload();
    await draftOf(page).toBe("1=3!");
    await button(page, "Hint (0)").waitFor();
    await solve(page, "1=3!-7+2");
    await shown(page, "points").toBe("1");

    await button(page, /^Statistics/).click();
    await textOf(page.getByRole("dialog")).toContain("1372 is solved");
    await screenshot(page, `plates-${size}-statistics`);
    await expectAccessible(page);
    await press(page, "Close", menu);
    const save = await downloaded(page, "Export");

    await page.goto(`${siteUrl}?source=classroom#/24/solve?numbers=1,2,3,4`);
    await page.locator("math").first().waitFor();

    const other = await openPlates("", { size });
    await press(other, menu);
    await other.locator("input[type=file]").setInputFiles(file(save.slice(0, 40)));
    await announced(other).toMatch(/plates.json was not imported/);
    await other.locator("input[type=file]").setInputFiles(file(`\ufeff${save}`));
    await press(other, "Replace");
    await shown(other, "points").toBe("1");
    await plateOf(other).toBe("1372");
  });
});

test("every single save imports, and comes out again as it went in", async () => {
  const page = await visit("#/nowhere");
  await press(page, menu);
  await page.getByText(/^Single saves/).click();
  for (const name of ["plates", "24", "countdown", "mathem", "mathem-editor"]) {
    const text = await sample(`${name}-1`);
    await page.locator("input[type=file]").setInputFiles(file(text));
    await press(page, "Replace");
    expect(JSON.parse(await downloaded(page, `${name}.json`))).toEqual(JSON.parse(text));
  }
});

test("one export holds everything, and imports whole or not at all", async () => {
  const whole = JSON.parse(await sample("export-1"));
  whole.stores["of-a-later-day"] = { version: 1 };
  const page = await visit("#/nowhere", { size: "phone" });
  const bring = (value) => page.locator("input[type=file]").setInputFiles(file(JSON.stringify(value)));
  await press(page, menu);
  await bring({ ...whole, stores: { ...whole.stores, mathem: { format: "reckon-mathem-trainer" } } });
  await announced(page).toMatch(/not imported. the Math 'em trainer: /i);
  await bring({ ...whole, version: 2 });
  await announced(page).toMatch(/later version/);
  await bring({ ...whole, stores: { ...whole.stores, vast: { text: "x".repeat(6_000_000) } } });
  await press(page, "Replace");
  await announced(page).toMatch(/no room/);
  expect(await stored(page)).toEqual({});

  for (const _ of ["once", "again"]) {
    await bring(whole);
    await press(page, "Replace");
  }
  await expect.poll(() => page.locator("html").getAttribute("data-theme")).toBe("dark");
  expect(JSON.parse(await downloaded(page, "Export"))).toEqual(whole);
});

test("an iPhone is warned once, and a link carries its progress to the app or another device", async () => {
  const iPhone = (installed) => ({
    size: "phone",
    userAgent:
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1",
    prepare: (page) =>
      page.addInitScript((standalone) => {
        Object.assign(navigator, { standalone });
        Reflect.deleteProperty(Navigator.prototype, "share");
        navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
      }, installed),
  });
  const page = await openPlates("?plate=1234", iPhone(false));
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  await solve(page, "12=3*4");
  await textOf(page.getByRole("complementary")).toContain("seven days");
  await expect.poll(() => page.evaluate(() => window.askedToPersist)).toBe(true);
  await screenshot(page, "safari-warning");
  await press(page, "Show me how");
  await expectOnScreen(page.getByText(/Add to Home Screen \(/));
  await press(page, "Send");
  await announced(page).toContain("Link copied.");
  await screenshot(page, "safari-menu");
  const link = await copied(page);
  await page.reload();
  await shown(page, "streak").toBe("1");
  expect(await button(page, "Show me how").count()).toBe(0);

  const app = await openPlates("", iPhone(true));
  await app.evaluate((text) => navigator.clipboard.writeText(text), link);
  await press(app, "Bring my progress", "Paste", "Replace");
  await shown(app, "streak").toBe("1");

  const laptop = await visit(link.replace(siteUrl, "").slice(0, -9));
  await textOf(laptop.locator(".notice")).toMatch(/cut short/);
  await laptop.goto(link);
  await press(laptop, "Replace");
  await shown(laptop, "streak").toBe("1");
});

test("two tabs add to the same progress", async () => {
  const one = await openPlates("?plate=1234");
  const two = await one.context().newPage();
  await two.goto(`${siteUrl}#/plates`);
  await plateOf(two).toBe("1234");
  await entry(one).fill("12=");
  await draftOf(two).toBe("12=");
  await solve(two, "12=3*4");
  await followLink(two, "?plate=1284");
  await plateOf(one).toBe("1284");
  await solve(one, "12=8+4");
  await shown(two, "streak").toBe("2");
});

test("a crashed worker is replaced, and the draft kept", async () => {
  const page = await openPlates("?plate=1372", { expectedErrors: /deliberate/ });
  await page.keyboard.type("1=3");
  await draftSaved(page, "1=3");
  const [worker] = page.workers();
  const closed = new Promise((resolve) => worker.once("close", resolve));
  await worker.evaluate(() => {
    self.onmessage = () => {
      throw new Error("deliberate");
    };
  });
  await page.keyboard.type("!");
  await closed;
  await draftSaved(page, "1=3!");
  await shown(page, "right").toBe("6");
  await draftOf(page).toBe("1=3!");
});

test("a damaged save is kept, and the game goes on", async () => {
  const damaged = '{"format":"plates","version":1,"points":';
  const prepare = (page) =>
    page.addInitScript((text) => localStorage.setItem("reckon.plates", text), damaged);
  const page = await openPlates("?plate=1234", { size: "phone", prepare });
  await textOf(page.getByRole("complementary")).toMatch(/could not be read/);
  await screenshot(page, "plates-damaged");
  expect(await downloaded(page, "Download")).toBe(damaged);
  await solve(page, "12=3*4");
  await expect.poll(() => page.evaluate(() => localStorage.getItem("reckon.plates.damaged.1"))).toBe(damaged);
});

const storageTroubles = {
  "blocking storage": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  "storage is full": () => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // Try a smaller piece.
      }
    }
  },
};

test.each(Object.entries(storageTroubles))("the game plays and says “%s”", async (words, cause) => {
  const page = await openPlates("?plate=1234", { prepare: (page) => page.addInitScript(cause) });
  await textOf(page.getByRole("complementary")).toContain(words);
  await solve(page, "12=3*4");
  await shown(page, "streak").toBe("1");
});
