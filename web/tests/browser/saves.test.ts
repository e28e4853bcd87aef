import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { announced, button, everySize, expectAccessible, screenshot, siteUrl, textOf } from "./harness";
import { draftOf, draftSaved, entry, followLink, openPlates, plateOf, press, shown, solve } from "./plates";

const file = (text) => ({ name: "plates.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function downloaded(page, buttonName) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, buttonName)]);
  const chunks = await (await download.createReadStream()).toArray();
  return Buffer.concat(chunks).toString();
}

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
    const save = await downloaded(page, "Export");

    await page.goto(`${siteUrl}#/24/solve?numbers=1,2,3,4`);
    await page.locator("math").first().waitFor();

    const other = await openPlates("", { size });
    await button(other, /^Statistics/).click();
    await other.locator("input[type=file]").setInputFiles(file(save.slice(0, 40)));
    await announced(other).toMatch(/plates.json was not imported/);
    await other.locator("input[type=file]").setInputFiles(file(`\ufeff${save}`));
    await press(other, "Replace");
    await shown(other, "points").toBe("1");
    await plateOf(other).toBe("1372");
  });
});

test("a save from the terminal game imports", async () => {
  const text = await readFile(new URL("../../../tests/data/saves/plates-1.json", import.meta.url), "utf8");
  const page = await openPlates("");
  await button(page, /^Statistics/).click();
  await page.locator("input[type=file]").setInputFiles(file(text));
  await press(page, "Replace");
  await shown(page, "points").not.toBe("0");
  expect(JSON.parse(await downloaded(page, "Export"))).toEqual(JSON.parse(text));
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
  expect(await page.evaluate(() => localStorage.getItem("reckon.plates.damaged.1"))).toBe(damaged);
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
