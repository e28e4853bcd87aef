import { expect, test } from "vitest";
import { button, screenshot, slowly, tapTwice, textOf, visit } from "./harness";
import { draftOf, entry, openPlates, plateOf, shown } from "./plates";

test.each([0, 150])("in Plates, a second tap after %i ms counts only on a key", async (gap) => {
  const page = await openPlates("?plate=1198", { size: "phone" });
  await tapTwice(button(page, "1").first(), gap);
  await draftOf(page).toBe("11");
  await tapTwice(button(page, /^Hint/), gap);
  await button(page, "Hint (3)").waitFor();
  await entry(page).fill("1*1=9-8");
  await tapTwice(button(page, "Check"), gap);
  await shown(page, "streak").toBe("1");
  await tapTwice(button(page, "Next plate"), gap);
  await draftOf(page).toBe("");
  await tapTwice(button(page, "Skip"), gap);
  await expect.poll(() => page.getByRole("dialog").count()).toBe(1);
  await shown(page, "streak").toBe("1");
});

test.each([
  ["24", "hand", "New game"],
  ["countdown", "round", "New round"],
])("in %s, every main button tapped twice acts once", async (game, noun, skip) => {
  const page = await visit(`#/${game}?seed=otter&count=9`, { size: "phone" });
  const origin = textOf(page.getByTestId("origin"));
  await tapTwice(button(page, "Skip"));
  await origin.toContain("2 of 9");
  await tapTwice(button(page, /^Hint/));
  await page.locator(".piece-hinted").first().waitFor();
  await expect.poll(() => button(page, "Undo").isDisabled()).toBe(true);
  await tapTwice(button(page, "Show answer"));
  await tapTwice(button(page, `Next ${noun}`));
  await origin.toContain("3 of 9");
  await tapTwice(button(page, "Back to my own deals"));
  await tapTwice(button(page, skip));
  await tapTwice(button(page, /^Statistics/));
  await textOf(page.getByRole("dialog")).toContain("Shown1Skipped1");
  await tapTwice(button(page, "Close"));
  await expect.poll(() => page.getByRole("dialog").count()).toBe(0);
});

test("an answer that is checked while a hint is on its way still counts", async () => {
  const page = await openPlates("?plate=1234");
  await entry(page).fill("12=3*4");
  await page.evaluate(() => {
    const buttons = [...document.querySelectorAll("button")];
    for (const name of ["Hint", "Check"]) buttons.find((each) => each.textContent.startsWith(name)).click();
  });
  await shown(page, "streak").toBe("1");
});

test("a second Enter does not go on from a solved plate", async () => {
  const page = await openPlates("?plate=1234");
  await slowly(page, async () => {
    await page.keyboard.type("12=3*4\n");
    await page.locator("button:focus").waitFor();
    await page.keyboard.down("Enter");
  });
  // It is still held down.
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await button(page, "Next plate").click({ trial: true });
  await plateOf(page).toBe("1234");
});

test.each([
  ["#/24?sprint=otter", "02:01", "Sprint again"],
  ["#/plates?sprint=otter", "03:01", "Sprint again"],
  ["#/countdown?numbers=50,4,3,3,1,1&target=984&clock=1", "00:31", "Next round"],
])("whatever comes just after the buzzer of %s leaves the result on show", async (link, time, next) => {
  const page = await visit(link, { size: "phone", prepare: (fresh) => fresh.clock.install() });
  await button(page, "Start the clock").click();
  await page.getByRole("timer").waitFor();
  await screenshot(page, `clock-${/\w+/.exec(link)}`);
  const { x, y } = await slowly(page, async () => {
    await page.clock.fastForward(time);
    await button(page, next).waitFor();
    const box = await button(page, next).boundingBox();
    for (const key of ["Enter", "Space"]) await page.keyboard.press(key);
    await page.touchscreen.tap(box.x + 9, box.y + 9);
    return box;
  });
  await screenshot(page, `buzzer-${/\w+/.exec(link)}`);
  await page.getByRole("heading", { name: /^Time!/ }).waitFor();
  await page.touchscreen.tap(x + 9, y + 9);
  await page.getByRole("heading", { name: /^Time!/ }).waitFor({ state: "detached" });
});
