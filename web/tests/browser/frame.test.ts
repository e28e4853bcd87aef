// What the three games share: sets, links, dailies, questions and saves.
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { announced, button, expectAccessible, screenshot, siteUrl, textOf, visit } from "./harness";
import {
  choose,
  currentPlate,
  draftOf,
  draftSaved,
  entry,
  followLink,
  modeOf,
  openPlates,
  plateOf,
  press,
  shown,
  solve,
} from "./plates";
import { cardValues, copied, submit } from "./table";

const origin = (page) => textOf(page.getByTestId("origin"));
const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

test.each([
  ["plates", "plate"],
  ["24", "hand"],
  ["countdown", "round"],
])("a set of %s ends in a summary, which stays", async (game, noun) => {
  const link = `#/${game}?seed=otter&count=2`;
  const page = await visit(link, { size: "phone" });
  await press(page, /^Hint/);
  await announced(page).toMatch(/^(Hint 1|Try [^.]*\. On the table):/);
  await press(page, /^(Show answer|Declare \d+)$/, `Next ${noun}`);
  await origin(page).toContain("2 of 2 · 0 solved");
  await screenshot(page, `set-${game}`);
  await press(page, "Show answer", "See results");
  await heading(page, "0 of 2 solved");
  await textOf(page.getByRole("list", { name: "Results" })).toMatch(/Not solved.*1 hint.*Not solved/);
  await screenshot(page, `summary-${game}`);
  await expectAccessible(page);

  await press(page, "Done");
  if (game === "plates") await page.getByRole("link", { name: /^Today/ }).click();
  await press(page, /^(Daily|Earlier days)/, /^Set “otter”/);
  await heading(page, "0 of 2 solved");
  await page.reload();
  await heading(page, "0 of 2 solved");
});

test("a set keeps its drafts and solves through other sets and the daily", async () => {
  const link = "#/24?seed=otter&level=easy&count=3";
  const page = await visit(link);
  const solver = await visit(`#/24/solve?numbers=${await cardValues(page)}`);
  await submit(page, await solver.locator("math").first().getAttribute("alttext"));
  await press(page, "Next hand");
  await page.getByLabel("Type an answer").fill("(1+");
  await press(page, "Earlier hand of the set");
  await heading(page, "That makes 24!");

  await page.goto(`${siteUrl}#/24?seed=heron&count=3`);
  await textOf(page.getByRole("complementary")).toContain("Your set is kept, with 1 hand solved");
  await page.goto(`${siteUrl}#/24?daily`);
  await origin(page).toContain("Daily hand");
  await page.goto(siteUrl + link);
  await origin(page).toContain("2 of 3 · 1 solved");
  await expect.poll(() => page.getByLabel("Type an answer").inputValue()).toBe("(1+");
});

test("a link's mode, tools and help last for that link", async () => {
  const page = await openPlates("?seed=7b&level=easy&count=2&mode=eco&tools=&hints=0&answers=0");
  await modeOf(page).toContain("Eco");
  expect(await button(page, /^(Factorial|Hint|Show answer)/).count()).toBe(0);
  await press(page, "Back to my own deals");
  await modeOf(page).toContain("Normal");
  await expect.poll(() => button(page, "Factorial").isDisabled()).toBe(false);
});

test("a question goes when another tab moves on", async () => {
  const one = await openPlates("?plate=1234");
  await solve(one, "12=3*4");
  await press(one, "Next plate", "Show answer");
  const asked = await currentPlate(one);
  await one.getByRole("dialog").waitFor();
  const two = await one.context().newPage();
  await two.goto(`${siteUrl}#/plates`);
  await press(two, "Skip", "End streak");
  await plateOf(one).not.toBe(asked);
  await one.getByRole("dialog").waitFor({ state: "detached" });
  await entry(one).waitFor();
});

test("a plate that was just solved can be typed in again, and a hint shows beside a remark", async () => {
  const page = await openPlates("?plate=8527", { size: "phone" });
  await entry(page).fill("8=2");
  await press(page, /^Hint/);
  await page.getByRole("list", { name: "Hints" }).waitFor();
  await shown(page, "remark").toContain("5 comes before");
  await followLink(page, "?plate=1234");
  await plateOf(page).toBe("1234");
  await solve(page, "12=3*4");
  await press(page, "Type in a plate");
  await page.getByRole("dialog").getByRole("textbox").fill("1234");
  await press(page, "Play it");
  await page.getByText(/just for fun/).waitFor();
});

test("Enter checks the answer after a click on any button", async () => {
  const page = await openPlates("?plate=1234&mode=eco");
  await page.keyboard.type("12=3*4");
  await press(page, "Show goal");
  await page.keyboard.press("Enter");
  await heading(page, "Balanced!");
});

test("a draft comes whole through a mode that lacks its keys", async () => {
  const page = await openPlates("?plate=7639");
  await entry(page).fill("7^6=√.39!");
  await draftSaved(page, "7^6=√.39!");
  await choose(page, "Restricted");
  await page.locator(".glyph-fault").first().waitFor();
  await page.reload();
  await page.locator(".glyph-fault").first().waitFor();
  await choose(page, "Normal");
  await page.getByTestId("left").waitFor();
  await draftOf(page).toBe("7^6=√.39!");
});

test("a refused level is not left chosen", async () => {
  const page = await visit("#/24");
  await press(page, "Settings");
  await page.getByRole("radio", { name: "5" }).check();
  await press(page, "Deal");
  await expect.poll(async () => (await cardValues(page)).length).toBe(5);
  await page.getByRole("radio", { name: "Hard" }).click();
  await announced(page).toMatch(/have a level/);
  await page.getByRole("radio", { name: "Any", checked: true }).waitFor();
});

test("Countdown has a daily round, which a friend's link opens", async () => {
  const page = await visit("#/countdown");
  await press(page, /^Daily round/, "Play today's round");
  await origin(page).toContain("Daily round");
  const tiles = await cardValues(page);
  await press(page, "Show answer", "Give up", "Share");
  await announced(page).toBe("Result copied.");
  const friend = await visit(/#\/countdown.*/.exec(await copied(page))[0]);
  await origin(friend).toContain("Daily round");
  await expect.poll(() => cardValues(friend)).toEqual(tiles);
});

test("saves of version 1 in local storage open whole", async () => {
  const saves = {};
  for (const game of ["plates", "24", "countdown"]) {
    saves[game] = JSON.parse(
      await readFile(new URL(`../../../tests/data/saves/${game}-1.json`, import.meta.url)),
    );
  }
  const page = await visit("#/nowhere");
  await page.evaluate((all) => {
    for (const [game, save] of Object.entries(all))
      localStorage.setItem(`reckon.${game}`, JSON.stringify(save));
  }, saves);

  await page.goto(`${siteUrl}#/plates`);
  await shown(page, "points").toBe(String(saves.plates.points));
  await plateOf(page).toBe(saves.plates.puzzle.plate);
  await draftOf(page).toBe(saves.plates.puzzle.draft);
  await page.goto(`${siteUrl}#/24`);
  await shown(page, "streak").toBe(String(saves[24].statistics.streak));
  await page.goto(`${siteUrl}#/countdown`);
  await shown(page, "target").toBe(String(saves.countdown.round.target));
  const versions = () =>
    Object.entries(localStorage).map(([key, text]) => `${key} ${JSON.parse(text).version}`);
  expect((await page.evaluate(versions)).sort()).toEqual([
    "reckon.24 2",
    "reckon.countdown 2",
    "reckon.plates 2",
  ]);
});
