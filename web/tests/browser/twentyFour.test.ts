import { expect, test } from "vitest";
import {
  announced,
  answered,
  button,
  everySize,
  expectAccessible,
  mostAddedAtOnce,
  screenshot,
  settled,
  siteUrl,
  textOf,
  visit,
} from "./harness";
import { cards, cardValues, copied, expectNoScrolling, submit, tap } from "./table";

test.each(everySize)("24 is played by tapping, with undo and hints, on a %s", async (size) => {
  const page = await visit("#/24?numbers=3,3,8,8&fractions=1", { size });
  await expect.poll(() => cardValues(page)).toEqual(["3", "3", "8", "8"]);
  await expectNoScrolling(page);
  await screenshot(page, `24-${size}-start`);

  await tap(page, "3 Add 8");
  await announced(page).toContain("3 + 8 = 11");
  await button(page, "Undo").click();
  await expect.poll(() => cards(page).count()).toBe(4);
  await button(page, "Hint").click();
  await textOf(page.getByTestId("remark")).toContain("8 ÷ 3");
  await submit(page, "3+3+8+8");
  await textOf(page.getByTestId("remark")).toMatch(/22.*\n.*8 ÷ 3/);
  await page.getByLabel("Type an answer").fill("");
  await tap(page, "8 Divide 3");
  await button(page, "8/3").waitFor();
  await screenshot(page, `24-${size}-playing`);
  await expectAccessible(page);

  await page.reload();
  await tap(page, "3 Subtract 8/3 8 Divide 1/3");
  await page.getByRole("heading", { name: "That makes 24!" }).waitFor();
  await page.getByRole("heading", { name: /^1 solution/ }).waitFor();
  await expect.poll(() => page.locator("math mfrac").count()).toBeGreaterThan(1);
  await screenshot(page, `24-${size}-solved`);
  await expectAccessible(page);
  await button(page, "Next hand").click();
  await button(page, "New game").waitFor();
});

test("24 is played from the keyboard alone", async () => {
  const page = await visit("#/24?numbers=1,2,3,4");
  await cards(page).first().waitFor();
  await page.keyboard.type("a+s");
  await announced(page).toContain("1 + 2 = 3");
  await page.keyboard.press("z");
  await expect.poll(() => cards(page).count()).toBe(4);

  await page.keyboard.press("Escape");
  await page.keyboard.type("+");
  await page.getByText("Pick a number first").waitFor();
  await page.keyboard.type("a+s+d+f");
  await textOf(page.getByTestId("remark")).toContain("10, not 24");
  await button(page, "Start again").press("Enter");
  await expect.poll(() => cards(page).count()).toBe(4);
  await expect
    .poll(() => page.getByRole("link", { name: "Rules" }).getAttribute("href"))
    .toBe("#/rules?game=24");

  await page.keyboard.type("4*3");
  await textOf(page.getByTestId("total")).toBe("= 12");
  await page.keyboard.type("*2*<5\n");
  await textOf(page.getByTestId("remark")).toContain("<");
  await submit(page, "4 x 3 x 2 x 1");
  await page.getByRole("heading", { name: "That makes 24!" }).waitFor();
  await settled(page);
  await page.keyboard.press("Enter");
  await button(page, "New game").waitFor();
});

test("settings are remembered, and a deal that cannot exist is refused in words", async () => {
  const page = await visit("#/24", { size: "phone" });
  await button(page, "Settings").click();
  await page.getByLabel("Highest card").fill("1");
  await button(page, "Deal").click();
  await page.getByRole("dialog").getByTestId("remark").waitFor();
  await screenshot(page, "24-settings");
  await expectAccessible(page);

  await page.getByLabel("Highest card").fill("20");
  await page.getByLabel("Target").fill("100");
  await page.getByRole("radio", { name: "6" }).check();
  await page.getByRole("radio", { name: "Either" }).check();
  for (const name of ["Power", "Root", "Log"]) await button(page.getByRole("dialog"), name).click();
  await button(page, "Deal").click();
  await expect.poll(() => cards(page).count()).toBe(6);
  await page.reload();
  await textOf(page.getByTestId("target")).toBe("100");
  await button(page, "No solution").waitFor();
  await screenshot(page, "24-six");
  await expectNoScrolling(page);
});

test("a link gives a friend the same deals, and Answer lists the solutions", async () => {
  const page = await visit("#/24");
  await page.getByRole("radio", { name: "Hard" }).click();
  await page.locator(".chip", { hasText: "Hard" }).waitFor();
  await answered(page);
  await button(page, "Share").click();
  const friend = await visit((await copied(page)).replace(siteUrl, ""));
  await friend.getByTestId("origin").waitFor();
  await expect.poll(() => cardValues(friend)).toEqual(await cardValues(page));

  for (const player of [page, friend]) {
    await button(player, "Show answer").click();
    await player.getByRole("heading", { name: /^\d+ solutions? · hard/ }).waitFor();
    await button(player, "Next hand").click();
    await button(player, "Show answer").waitFor();
  }
  await expect.poll(() => cardValues(friend)).toEqual(await cardValues(page));
});

test("the daily hand follows the calendar, and a sprint keeps a personal best", async () => {
  const page = await visit("#/24", {
    size: "phone",
    prepare: (fresh) => fresh.clock.install({ time: new Date("2026-03-14T12:00") }),
  });
  await button(page, /^Daily hand/).click();
  await button(page, "Play today's hand").click();
  await textOf(page.getByTestId("origin")).toContain("14 Mar 2026");
  await button(page, "Show answer").click();
  await button(page, "Give up").click();
  await page.getByText("Next daily hand in 12 hours.").waitFor();

  await page.goto(`${siteUrl}#/24?sprint=otter&level=easy`);
  await button(page, "Start the clock").click();
  await page.getByRole("timer").waitFor();
  await screenshot(page, "24-sprint");
  const solver = await visit(`#/24/solve?numbers=${await cardValues(page)}`);
  await submit(page, (await solver.locator("math").first().getAttribute("alttext")) ?? "");
  await textOf(page.getByTestId("sprint-score")).toBe("1 solved");
  await page.clock.fastForward("02:01");
  await page.getByRole("heading", { name: "Time! 1 hand" }).waitFor();
  await page.getByText("Personal best").waitFor();
  await page.getByRole("heading", { name: /^\d+ solution/ }).waitFor();
  await screenshot(page, "24-sprint-over");
  await button(page, /^Statistics/).click();
  await textOf(page.getByRole("dialog")).toContain("Easy1");
  await screenshot(page, "24-statistics");
});

test.each(everySize)("the solver answers as one types, on a %s", async (size) => {
  const page = await visit("#/24/solve", { size });
  for (const card of ["3", "3", "8", "8"]) await button(page, card).click();
  await announced(page).toBe("Needs fractions");
  await screenshot(page, `solve-${size}-fractions`);
  await button(page, "Show with fractions").click();
  await page.reload();
  await textOf(page.getByRole("list", { name: "Steps" })).toContain("8 ÷ 3 = 8/3");

  await page.getByLabel("Numbers or cards").fill("k q 2 banana");
  await textOf(page.getByTestId("remark")).toContain("banana");
  await page.getByLabel("Numbers or cards").fill("1/2 -11");
  await announced(page).toBe("No solution");
  await page.getByLabel("Numbers or cards").fill("1/2 12");
  await announced(page).toBe("1 solution");
  await page.getByLabel("Numbers or cards").fill("2 4 8 10");
  await announced(page).toContain("11 solutions");
  const plainBracket = page.locator("math:not(:has(mfrac)) mo", { hasText: "(" }).first();
  await expect.poll(() => plainBracket.getAttribute("stretchy")).toBe("false");
  await page.getByText("Operators and rules").click();
  await screenshot(page, `solve-${size}`);
  await expectAccessible(page);
});

test("a long search can be cancelled", async () => {
  const page = await visit(
    "#/24/solve?numbers=2,3,5,7,11,13,17&fractions=1&operators=add,subtract,multiply,divide,power",
  );
  await button(page, "Cancel").click();
  await button(page, /^Cancelled/).waitFor();
  await page.getByLabel("Numbers or cards").fill("4 6");
  await announced(page).toBe("1 solution");
});

test("5,000 solutions are listed, scrolled and replaced a little at a time", async () => {
  const page = await visit("#/24/solve?numbers=1,2,3,4,5,6,7", { size: "phone" });
  const rows = page.locator(".solutions-list > ol > li");
  await rows.first().waitFor();
  const most = await mostAddedAtOnce(page, async () => {
    for (const listed of [200, 1000, 5000]) {
      await page.locator(".solutions > button").click();
      await expect.poll(() => rows.count(), { timeout: 60_000, interval: 250 }).toBe(listed);
    }
    await rows.last().scrollIntoViewIfNeeded();
    await rows.last().locator("summary").click();
    await textOf(rows.last()).toMatch(/= 24$/);
    await page.locator("input").first().fill("4 6");
    await announced(page).toBe("1 solution");
  });
  expect(most).toBeLessThan(1500);
});

test("a hand that needs only a negative step is not said to need a fraction", async () => {
  const page = await visit("#/24/solve?numbers=3,7,20&operators=subtract");
  await announced(page).toBe("Needs negative numbers");
});
