import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { button, everySize, expectAccessible, screenshot, textOf, visit } from "./harness";
import {
  answer,
  choices,
  choose,
  currentPlate,
  draftOf,
  draftSaved,
  entry,
  openPlates,
  plateOf,
  press,
  shown,
  solve,
} from "./plates";

const program = process.env.RECKON_PROGRAM;

function answerTo(plate, tools = "all") {
  const text = execFileSync(program, ["plate", "solve", plate, "--tools", tools, "--json"]);
  return JSON.parse(String(text)).basic.equation;
}

describe.each(everySize)("on a %s", (size) => {
  test("a newcomer is talked through one plate, and then shown how it works", async () => {
    const page = await visit("#/plates", { size });
    await plateOf(page).toBe("5678");
    await expect.poll(() => page.locator(".keypad button").count()).toBeLessThan(10);
    await press(page, "5", "6");
    await textOf(page.locator(".advice")).toContain("Now tap =");
    await press(page, "Equals", "7", "Times", "8");
    await page.getByRole("img", { name: "Balanced" }).waitFor();
    await screenshot(page, `first-plate-${size}`);
    await expectAccessible(page);
    await press(page, "Check");
    await textOf(page.getByRole("region", { name: "How it works" })).toMatch(/7 × 8 = 56.*Join digits/s);
    await screenshot(page, `review-${size}`);
    await expectAccessible(page);
    await textOf(page.getByTestId("origin")).toContain("Your first plate");
    await press(page, "Road trip");
    await textOf(page.getByTestId("origin")).toContain("Chapter 1 · 1 of 8");
    expect(await button(page, /^(Open bracket|Factorial)/).count()).toBe(0);
    await textOf(page.locator(".advice")).toMatch(/Join digits.*Like this: 56 = 7 × 8/);
    await screenshot(page, `chapter-${size}`);
    await expectAccessible(page);
    await press(page, /^Hint/);
    await textOf(page.locator(".advice")).toMatch(
      /^Look at the \d and the \d on the plate\. Digits that stand/,
    );
  });
});

test.each([
  ["", "5678", "56=7*8", "56"],
  ["?plate=9307", "9307", "9-(3+0)=7", "7"],
  ["?seed=otter&level=medium&count=5&hints=0", undefined, "", undefined],
])("#/plates%s is dealt and typed on before the whole engine has come", async (query, plate, text, total) => {
  const prepare = (page) => page.route(/assets\/plate-.*wasm/, () => undefined);
  const page = await visit(`#/plates${query}`, { prepare });
  await plateOf(page).toMatch(plate ?? /^\d{4}$/);
  const [a, b, c, d] = await currentPlate(page);
  await entry(page).pressSequentially(text || `${a}+${b}=${c}${d}`);
  await shown(page, "right").toBe(total ?? String(Number(c + d)));
  await draftSaved(page, await entry(page).inputValue());
});

test("a newcomer who comes by a sprint's link gets no guide", async () => {
  const page = await visit("#/plates?sprint=otter");
  await press(page, "Close");
  await choices(page).waitFor();
  await plateOf(page).not.toBe("5678");
});

test("the guide is skipped with one tap, and does not come back", async () => {
  const page = await visit("#/plates", { size: "phone" });
  await press(page, "Skip");
  await choices(page).waitFor();
  await choose(page, "For you");
  await textOf(choices(page)).toBe("For you · Normal");
  await screenshot(page, "plates-dealt");
  await page.reload();
  await textOf(choices(page)).toBe("For you · Normal");
  await choices(page).click();
  await screenshot(page, "plates-choices");
  await expectAccessible(page);
});

test("another way is recognised, and another plate like it dealt", async () => {
  const page = await openPlates("?plate=1234", { size: "phone" });
  await solve(page, "12=3*4");
  await press(page, "Find another way 1 of 2 ideas");
  await answer(page, "12/3=4");
  await shown(page, "remark").toContain("found already");
  await answer(page, "1-2=3-4");
  await textOf(page.locator(".advice")).toContain("2 of 2 ideas");
  await draftOf(page).toBe("");
  await press(page, "Done", "Another like it");
  await plateOf(page).not.toBe("1234");
  await shown(page, "streak").toBe("1");
});

test.runIf(program)("a chapter ends in the garage, and a missed trick comes back", async () => {
  const page = await visit("#/trip", { size: "phone" });
  await page.getByRole("link", { name: /Set off/ }).click();
  await press(page, "Show answer", "Next plate");
  for (let left = 7; left > 0; left--) {
    await entry(page).waitFor();
    await answer(page, answerTo(await currentPlate(page), "none"));
    await press(page, left > 1 ? "Next plate" : "See results");
  }
  await page.getByRole("heading", { name: "Arithmezona is in your garage!" }).waitFor();
  await textOf(page.locator(".outcome")).toContain("Next stop: Move the =");
  await button(page, "Challenge a friend").waitFor();
  await screenshot(page, "chapter-end");
  await expectAccessible(page);
  await press(page, "Drive on");
  await textOf(page.locator(".advice")).toContain("Join digits, once more");
  await page.evaluate(() => location.assign("#/trip"));
  await shown(page, "garage").toBe("Garage: 1 of 14");
  await screenshot(page, "trip");
  await expectAccessible(page);
});

test.runIf(program)("Today gives stars, a day streak and one line without a spoiler", async () => {
  const prepare = (page) => page.clock.setFixedTime("2026-03-08T12:00Z");
  const page = await visit("#/today", { size: "phone", prepare });
  await page.getByRole("link", { name: "Play today's five" }).click();
  await press(page, /^Hint/);
  for (let left = 5; left > 0; left--) {
    await entry(page).waitFor();
    await answer(page, answerTo(await currentPlate(page)));
    await page.getByRole("img", { name: /of 3 stars/ }).waitFor();
    if (left === 5) await textOf(page.locator(".review")).toMatch(/stars? short: you took a hint/);
    await press(page, left > 1 ? "Next plate" : "See results");
  }
  await screenshot(page, "today-summary");
  await page.getByRole("heading", { name: /of 15 stars/ }).waitFor();
  await page.getByRole("link", { name: "Today. Day streak 1" }).waitFor();
  await expectAccessible(page);
  await press(page, "More today");
  await textOf(page.getByRole("list", { name: "The last seven days" })).toMatch(
    /Sat, not solvedSun, solved$/,
  );
  await textOf(page.getByTestId("today-line").locator("b")).toMatch(
    /^Reckon 2026-03-08 [🟧🟨][🟨🟩]{4} \d+\/15 ⭐$/u,
  );
  await textOf(page.locator(".today-other > span")).toMatch(/^(\d+ ){3}\d+\n(\d+ ){5}\d+$/);
  await screenshot(page, "today");
  await expectAccessible(page);
});
