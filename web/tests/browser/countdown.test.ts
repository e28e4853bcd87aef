import { expect, test } from "vitest";
import { button, everySize, expectAccessible, screenshot, textOf, visit } from "./harness";
import { cards, cardValues, expectNoScrolling, submit, tap } from "./table";

test.each(everySize)("a linked round is played to the end on a %s", async (size) => {
  const page = await visit("#/countdown?numbers=25,50,75,100,3,6&target=952", { size });
  await tap(page, "100 Add 6 Multiply 3");
  await button(page, "318").waitFor();
  await expectNoScrolling(page);
  await screenshot(page, `countdown-${size}`);
  await expectAccessible(page);
  await submit(page, "(318 × 75 − 50) ÷ 25");
  await page.getByRole("heading", { name: "Unbeatable!" }).waitFor();
  await screenshot(page, `countdown-${size}-over`);
  await expectAccessible(page);
});

test("the clock ends a round, and the best answer is shown", async () => {
  const page = await visit("#/countdown", { size: "phone", prepare: (fresh) => fresh.clock.install() });
  await page.getByRole("radio", { name: "4" }).click();
  await expect.poll(() => cardValues(page)).toEqual(expect.arrayContaining(["25", "50", "75", "100"]));
  await button(page, "30-second clock").click();
  await textOf(page.getByTestId("target")).toBe("???");
  await screenshot(page, "countdown-ready");
  const waiting = await cards(page).first().boundingBox();
  await button(page, "Start the clock").click();
  await page.getByRole("timer").waitFor();
  await expect.poll(() => cards(page).first().boundingBox()).toEqual(waiting);
  await page.clock.fastForward("00:31");
  await page.getByRole("heading", { name: "Time!" }).waitFor();
  await textOf(page.getByRole("term")).toContain("Best");
});

test("a round can be entered and solved", async () => {
  const page = await visit("#/countdown", { size: "phone" });
  await button(page, "Enter a round").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Tiles").fill("1, 1, 2, 2, 3, 3");
  await dialog.getByLabel("Target").fill("50");
  await textOf(dialog.getByTestId("remark")).toMatch(/100.*999/);
  await dialog.getByLabel("Target").fill("100");
  await textOf(dialog.getByRole("term")).toContain("81 (19 away)");
  await screenshot(page, "countdown-own");
  await expectAccessible(page);
  await button(page, "Play this round").click();
  await textOf(page.getByTestId("target")).toBe("100");
});

test("an answer that is typed but not entered scores at the buzzer, and work is not dropped unasked", async () => {
  const page = await visit("#/countdown?numbers=50,4,3,3,1,1&target=984&clock=1", {
    prepare: (fresh) => fresh.clock.install(),
  });
  await button(page, "Start the clock").click();
  await page.getByText(/for practice/).waitFor();
  await page.getByLabel("Type an answer").fill("(50*4-3)*(3+1+1)");
  await textOf(page.getByTestId("total")).toBe("= 985");
  await page.clock.fastForward("00:31");
  await textOf(page.getByRole("term")).toMatch(/^Yours 985/);

  await button(page, "Next round").click();
  await button(page, "Hint (−10 pts)").waitFor();
  const tiles = await cardValues(page);
  await page.getByLabel("Type an answer").fill(`${tiles[0]}+`);
  await page.getByRole("radio", { name: "3" }).click();
  await button(page, "Keep playing").click();
  await page.getByRole("radio", { name: "1", checked: true }).waitFor();
  await button(page, "30-second clock").click();
  await page.locator("[aria-pressed=true]", { hasText: "30" }).waitFor();
  await expect.poll(() => cardValues(page)).toEqual(tiles);
});
