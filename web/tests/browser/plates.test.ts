import { describe, expect, test } from "vitest";
import { announced, button, everySize, expectAccessible, screenshot, settled, textOf } from "./harness";
import {
  answer,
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

describe.each(everySize)("on a %s", (size) => {
  test("the keypad alone solves a plate, and leaving the next one asks first", async () => {
    const page = await openPlates("?plate=1372", { size });
    await screenshot(page, `plates-${size}-start`);
    await press(
      page,
      "1",
      "Equals",
      "3",
      "Minus",
      "Move left",
      "Factorial",
      "Move right",
      "7",
      "Times",
      "Backspace",
    );
    await draftOf(page).toBe("1=3!−7");
    await shown(page, "left").toBe("1");
    await shown(page, "right").toBe("−1");
    await page.getByRole("img", { name: /Used: 1 3 7$/ }).waitFor();
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollHeight <= innerHeight))
      .toBe(true);
    await expect.poll(() => entry(page).getAttribute("inputmode")).toBe(size === "phone" ? "none" : "text");

    await press(page, "Minus", "2", "Check");
    await announced(page).toMatch(/−3/);
    await screenshot(page, `plates-${size}-wrong`);
    await expectAccessible(page);

    await press(page, "Backspace", "Backspace", "Plus", "2", "Check");
    await shown(page, "streak").toBe("1");
    await textOf(page.locator("math")).toBe("1=3!−7+2");
    await textOf(page.getByRole("term")).toMatch(/^Yours and\sMost basic/);
    await screenshot(page, `plates-${size}-solved`);
    await expectAccessible(page);

    await press(page, "Next plate", "Skip");
    await screenshot(page, `plates-${size}-confirm`);
    await press(page, "Keep playing");
    await shown(page, "streak").toBe("1");
    await press(page, "Show answer", "End streak");
    await shown(page, "streak").toBe("0");
    await textOf(page.getByRole("term")).toContain("Most basic");
  });

  test("Restricted takes keys away, and Eco counts operations", async () => {
    const page = await openPlates("?plate=1234&mode=restricted", { size });
    await expect.poll(() => button(page, "Nth root").isDisabled()).toBe(true);
    expect(await page.getByTestId("left").count()).toBe(0);
    await entry(page).pressSequentially("1.2");
    await draftOf(page).toBe("12");
    await answer(page, "1+2=3+4");
    await shown(page, "remark").toMatch(/^Not balanced\.?$/);
    await screenshot(page, `plates-${size}-restricted`);

    await choose(page, "Eco");
    await answer(page, "1-2=3-4");
    await shown(page, "operations").toBe("2");
    await shown(page, "remark").toMatch(/operations/);
    await shown(page, "points").toBe("0");
    await press(page, "Show goal");
    await shown(page, "operations").toBe("2 of 1");
    await screenshot(page, `plates-${size}-eco`);
    await expectAccessible(page);
    await solve(page, "12=3x4");

    await followLink(page, "?plate=1284&mode=restricted");
    await plateOf(page).toBe("1284");
    await solve(page, "12=8+4");
    await shown(page, "streak").toBe("2");
  });
});

test("a keyboard alone types symbols, keeps its caret and moves on", async () => {
  const page = await openPlates("?plate=3824");
  await page.keyboard.type("3root8*2=4");
  await draftOf(page).toBe("³√8×2=4");
  await textOf(page.locator(".root-bar")).toBe("8");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("sqrt");
  await draftOf(page).toBe("³√8×2=√4");
  await page.keyboard.type("(");
  await draftOf(page).toBe("³√8×2=√(4");
  await screenshot(page, "plates-roots");
  const times = await page.locator(".glyph", { hasText: "×" }).boundingBox();
  await page.mouse.click(times.x, times.y + times.height / 2);
  await press(page, "Factorial");
  await draftOf(page).toBe("³√8!×2=√(4");

  await page.keyboard.press("Escape");
  await page.keyboard.type("3root8**2=4\n");
  await shown(page, "streak").toBe("1");
  await expect.poll(() => page.evaluate(() => document.activeElement?.textContent)).toBe("Next plate");
  await settled(page);
  await page.keyboard.press("Enter");
  await plateOf(page).not.toBe("3824");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await announced(page).toMatch(/^Hint 1/);
});

test("text is left alone while an input method composes it", async () => {
  const page = await openPlates("?plate=9312");
  await expect.poll(() => entry(page).getAttribute("autocorrect")).toBe("off");
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "sqrt", selectionStart: 4, selectionEnd: 4 });
  // A hint passes through the same queue, so any rewrite would have arrived before it.
  await button(page, /^Hint/).dispatchEvent("click");
  await page.getByRole("list", { name: "Hints" }).waitFor();
  await draftOf(page).toBe("sqrt");
  await session.send("Input.insertText", { text: "sqrt9" });
  await draftOf(page).toBe("√9");
});

test("levels deal their own plates, and Random obeys its switches", async () => {
  const page = await openPlates("", { size: "phone" });
  await choose(page, "Expert");
  await shown(page, "worth").toBe("Expert 6 pts");
  await choose(page, "Random");
  await page.getByRole("switch").first().waitFor();
  for (const toggle of await page.getByRole("switch").all()) {
    await toggle.click();
    await expect.poll(() => toggle.getAttribute("aria-checked")).toBe("false");
  }
  await screenshot(page, "plates-tools");
  await expectAccessible(page);
  await press(page, "Close", "Show answer");
  await textOf(page.locator("math")).toMatch(/^[\d+−×÷=()\n]+$/);
  expect(await page.locator("msup, msqrt, mroot").count()).toBe(0);

  await press(page, "Type in a plate");
  await page.getByRole("dialog").getByRole("textbox").fill("12");
  await press(page, "Play it");
  await textOf(page.getByRole("alert")).toMatch(/digits/);
  await screenshot(page, "plates-own");
  await page.getByRole("dialog").getByRole("textbox").fill("0042");
  await press(page, "Play it");
  await plateOf(page).toBe("0042");
});

test("the daily plate follows the local date, and its link works where that day has not come", async () => {
  const at = (timezoneId) => ({
    timezoneId,
    prepare: (page) => page.clock.setFixedTime("2026-03-08T05:30Z"),
  });
  const page = await openPlates("?daily&mode=eco", { size: "phone", ...at("America/New_York") });
  await textOf(page.getByRole("main")).toMatch(/Daily plate.*8 Mar 2026/);
  const plate = await currentPlate(page);
  await press(page, "Show answer", "Keep playing", "Show answer", "Give up");
  await page.getByText(/^Next daily plate in 2\d hours/).waitFor();
  await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "share"));
  await press(page, "Share");
  await announced(page).toBe("Result copied.");
  const [, result, query] = /^(.*)http.*#\/plates(\?.*)$/s.exec(
    await page.evaluate(() => navigator.clipboard.readText()),
  );
  expect(result).not.toContain("=");

  await page.getByRole("link", { name: /^Today\b.*streak/ }).click();
  await press(page, /^Earlier days/);
  await expect.poll(() => button(page, "9 March").isDisabled()).toBe(true);
  await button(page, "8 March, answer shown").waitFor();
  await screenshot(page, "plates-calendar");
  await expectAccessible(page);
  await press(page, "Earlier month", "28 February");
  await textOf(page.getByRole("main")).toMatch(/28 Feb · 1 of 5/);

  const west = await openPlates(query, at("America/Los_Angeles"));
  await plateOf(west).toBe(plate);
  await modeOf(west).toContain("Eco");
});

test("a class link steps through its set, and a bad link is explained", async () => {
  const page = await openPlates("?seed=%3Cb%3Eroom+7&level=medium&tools=sqrt,factorial&count=3", {
    size: "phone",
  });
  await textOf(page.getByRole("main")).toMatch(/Set “<b>room 7” · 1 of 3/);
  await shown(page, "worth").toBe("Medium 2 pts");
  const first = await currentPlate(page);
  await press(page, "Later plate of the set");
  await plateOf(page).not.toBe(first);
  await screenshot(page, "plates-set");
  await press(page, "Earlier plate of the set");
  await plateOf(page).toBe(first);

  await followLink(page, "?seed=x&count=lots");
  await announced(page).toMatch(/That link could not be opened.*count/);
  await plateOf(page).toBe(first);
});

test("the plate in play waits, with its draft, while the daily plate is played", async () => {
  const page = await openPlates("?plate=1372");
  await entry(page).fill("1=3!");
  await draftSaved(page, "1=3!");
  await followLink(page, "?daily=2024-03-14");
  await textOf(page.getByRole("main")).toContain("Daily plate");
  await press(page, "Show answer", "Give up", "Next plate");
  await plateOf(page).toBe("1372");
  await draftOf(page).toBe("1=3!");
});

test("a plate of another length is not one of the 10,000", async () => {
  const page = await openPlates("?plate=123");
  await solve(page, "1+2=3");
  await followLink(page, "?plate=5678");
  await plateOf(page).toBe("5678");
  await solve(page, "56=7*8");
  await followLink(page, "?plate=12345678");
  await plateOf(page).toBe("12345678");
  await press(page, /^Statistics/);
  await textOf(page.getByRole("dialog").locator("h3").first()).toBe("1 of 10,000 plates solved");
  await expect
    .poll(() => page.getByRole("slider").getAttribute("aria-valuetext"))
    .toBe("0000, not solved yet");
});
