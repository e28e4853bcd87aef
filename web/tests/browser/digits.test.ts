import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, everySize, expectAccessible, mostAddedAtOnce, screenshot, textOf, visit } from "./harness";
import { choose, entry, openPlates, plateOf, press, solve } from "./plates";

const answerField = (page: Page) => page.getByRole("textbox", { name: /^Your (answer|equation)$/ });
const digitsOf = (page: Page) => expect.poll(() => page.locator("[data-digits]").getAttribute("data-digits"));
const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name }).waitFor();

async function answer(page: Page, text: string): Promise<void> {
  await answerField(page).click();
  await answerField(page).fill(text);
  await answerField(page).press("Enter");
}

test.each(everySize)("a Hectoc is played with the keypad on a %s", async (size) => {
  const page = await visit("#/digits?preset=hectoc&digits=987654", { size });
  await digitsOf(page).toBe("987654");
  await press(page, "9", "8", "Plus", "7", "Minus", "6", "Plus", "5", /^Hint/);
  await textOf(page.getByTestId("total")).toBe("104");
  await textOf(page.getByRole("list", { name: "Hints" })).toContain("One answer takes");
  await expect.poll(() => button(page, "Square root").isDisabled()).toBe(true);
  await screenshot(page, `digits-hectoc-${size}`);
  await expectAccessible(page);
  await press(page, "Plus", "4", "Check");
  await textOf(page.getByTestId("remark")).toBe("That makes 108, not 100.");
  await answer(page, "98+7-6+5-4=100");
  await heading(page, "That makes 100!");
  await screenshot(page, `digits-solved-${size}`);
});

test.each(everySize)("a year's board fills up and is kept, on a %s", async (size) => {
  const page = await visit("#/digits?preset=year&digits=2027", { size });
  await answer(page, "20+27");
  await heading(page, "That makes 47!");
  await button(page, "5").last().click();
  await textOf(page.getByTestId("target")).toBe("5");
  await answer(page, "72+20");
  await heading(page, "That makes 92!");
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("six");
  await textOf(page.getByTestId("target")).toBe("6");

  await page.reload();
  await textOf(page.getByTestId("target")).toBe("6");
  await page.evaluate(() => location.assign("#/digits?preset=year&digits=2027"));
  await heading(page, /^2 of 100 made/);
  await button(page, "47, made in order").waitFor();
  await button(page, "92, made").waitFor();
  await screenshot(page, `digits-year-${size}`);
  await expectAccessible(page);
});

test("a date is read in the player's own order", async () => {
  const page = await visit("#/digits?daily=2024-09-30", { size: "phone", locale: "en-US" });
  await digitsOf(page).toBe("09/30/2024");
  await screenshot(page, "digits-date");
  await page.getByRole("radio", { name: "Y-M-D" }).check();
  await digitsOf(page).toBe("2024-09-30");
  await answer(page, "2+0+2*4=0+9+3^0");
  await heading(page, "Balanced!");
});

test("Hectoc is played as a set", async () => {
  const page = await visit("#/digits?preset=hectoc&seed=maple&count=2");
  await press(page, "Show answer", "Next puzzle", "Show answer", "See results");
  await heading(page, "0 of 2 solved");
});

test("the solver shows progress, can be cancelled, and never blocks the page", async () => {
  const page = await visit("#/digits/solve?digits=123456789&target=987654329&order=any", { size: "phone" });
  await button(page, "Cancel").click();
  await button(page, "Cancelled. Search again").waitFor();
  const most = await mostAddedAtOnce(page, async () => {
    await page.getByRole("combobox", { name: "Puzzle" }).selectOption("year");
    await heading(page, "100 of 100 made");
  });
  expect(most).toBeLessThan(1500);
  await page.getByLabel("Up to").fill("6");
  await heading(page, "6 of 6 made");
  await screenshot(page, "digits-solver");
  await expectAccessible(page);
  await page.getByLabel("Target", { exact: true }).fill("7");
  await textOf(page.getByTestId("remark")).toContain("no targets from 7 to 6");
});

test.each([
  ["month", "preset=date&digits=2028&month=2&order=mdy", 29, "02/29/2028"],
  ["year", "preset=year&digits=2027", 100, "20 + 27"],
])("a %s prints on one page, with a key on another", async (name, query, count, sample) => {
  const page = await visit(`#/digits/print?${query}`);
  const key = page.getByRole("region", { name: /^Answer key/ });
  await textOf(key).toContain(sample);
  await expect.poll(() => key.getByRole("listitem").count()).toBe(count);
  await textOf(key).not.toContain("none known");
  await screenshot(page, `digits-sheet-${name}`);
  for (const format of ["A4", "Letter"]) {
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});

test("Plates takes a plate of any length, and only then fetches the engine for it", async () => {
  const engines: string[] = [];
  const page = await openPlates("?plate=1372&mode=eco", {
    size: "phone",
    prepare: async (fresh) =>
      fresh.on("request", (request) => /digits-.*wasm$/.test(request.url()) && engines.push(request.url())),
  });
  await press(page, "Type in a plate");
  expect(engines).toEqual([]);
  await page.getByRole("dialog").getByRole("textbox").fill("AB-12345678");
  await press(page, "Play it");
  await plateOf(page).toBe("12345678");
  await press(page, /^Hint/);
  await textOf(page.getByRole("list", { name: "Hints" })).not.toBe("");
  expect(engines).toHaveLength(1);
  await screenshot(page, "plates-eight");

  await page.reload();
  await entry(page).waitFor();
  await plateOf(page).toBe("12345678");
  await choose(page, "Eco");
  await entry(page).fill("1-2-3+4=5-6-7+8");
  await entry(page).press("Enter");
  await textOf(page.getByTestId("remark")).toContain("it can be done with fewer");
  await choose(page, "Normal");
  await solve(page, "1-2-3+4=5-6-7+8");
});
