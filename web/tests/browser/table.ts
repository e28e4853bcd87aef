import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button } from "./harness";

export function cards(page: Page) {
  return page.getByRole("group", { name: /^(Cards|Tiles)$/ }).getByRole("button");
}

export async function cardValues(page: Page) {
  await cards(page).first().waitFor();
  return cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel));
}

/** Taps cards by value, and operators by name. Of equal cards it takes one that is not chosen yet. */
export async function tap(page: Page, taps: string) {
  for (const name of taps.split(" ")) {
    await button(page, name).and(page.locator("[aria-pressed=false]")).first().click();
  }
}

export async function submit(page: Page, answer: string) {
  await page.getByLabel("Type an answer").fill(answer);
  await page.keyboard.press("Enter");
}

export async function expectNoScrolling(page: Page) {
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}

export function copied(page: Page) {
  return page.evaluate(() => navigator.clipboard.readText());
}
