import { expect, test } from "vitest";
import { announced, button, expectAccessible, screenshot, textOf, visit } from "./harness";

test("the menu leads to other pages and remembers the theme", async () => {
  const page = await visit("#/rules", { size: "phone" });
  await button(page, /Reckon:/).click();
  await screenshot(page, "menu");
  await page.getByRole("radio", { name: "Dark" }).check();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Worksheets" }).click();
  await announced(page).toBe("Worksheets page");
  expect(new URL(page.url()).hash).toMatch(/^#\/print/);

  await page.reload();
  await expect
    .poll(() => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme))
    .toBe("dark");
});

test("an unknown address is named, as text", async () => {
  const page = await visit("#/<b>nowhere");
  await textOf(page.getByRole("main")).toMatch(/no page called “\/.+b.+nowhere”/);
  expect(await page.locator("main b").count()).toBe(0);
  await screenshot(page, "not-found");
});
