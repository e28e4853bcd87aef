import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, expectAccessible, screenshot, textOf, visit } from "./harness";
import { atTeatime, expectOnScreen, region, said, turnSideways } from "./mathem";

const link = "#/mathem/train?seed=practice";
const answers = { first: "315", afterOneShuffle: "2423", afterAnother: "36855" };

const display = (page: Page) => textOf(page.getByLabel("Display"));
const status = (page: Page) => textOf(page.locator(".trainer-status"));
const tiles = (page: Page) =>
  page.locator(".module-card").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

test("both stages are solved from the keyboard, and the tiles are seen to move", async () => {
  const countFlights = () => {
    const { animate } = Element.prototype;
    Object.assign(window, { flights: 0 });
    Element.prototype.animate = function (...how) {
      window.flights++;
      return animate.apply(this, how);
    };
  };
  const page = await visit(link, {
    reducedMotion: "no-preference",
    prepare: (page) => Promise.all([atTeatime(page), page.addInitScript(countFlights)]),
  });
  await page.getByRole("radio", { name: "4×" }).check();
  await textOf(page.getByLabel("Edgework")).toContain("ZS7ZU8");
  await page.keyboard.type(`${answers.first}9`);
  await page.keyboard.press("Backspace");
  await display(page).toBe(answers.first);
  await expectAccessible(page);
  await screenshot(page, "trainer-desktop");

  await page.keyboard.down("Enter");
  await status(page).toContain("Ready");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await button(page, "Shuffle").click({ trial: true });
  await page.keyboard.type("\n");
  await status(page).toContain("Stage 2");
  await expect.poll(() => tiles(page)).toContain("A1: face down");
  // A cycle, three shifts and a swap of two rows.
  await expect.poll(() => page.evaluate(() => window.flights)).toBe(4 + 3 * 4 + 8);

  await page.reload();
  await status(page).toMatch(/Stage 2No strikes0:(?!00)/);
  await page.keyboard.type(`${answers.afterOneShuffle}\n`);
  await display(page).toBe("CORRECT");
  await textOf(page.locator(".trainer-prompt")).toMatch(/Defused in 0:\d\d, with no strikes/);
  await button(page, "Statistics: streak 1").click();
  await textOf(page.getByRole("dialog")).toMatch(/Best time0:\d\d/);
  await screenshot(page, "trainer-statistics");
  await button(page, "Close").click();
  await page.keyboard.press("Enter");
  await status(page).toContain("Stage 1");

  await button(page, "New module").press("Enter");
  await page.keyboard.type("98765431\n");
  await status(page).toContain("1 strike");
});

test("a strike shows the working and resets the tiles, and the module is then solved by touch", async () => {
  const page = await visit(link, { size: "phone", prepare: atTeatime });
  const submit = async (digits: string) => {
    for (const key of [...digits, "Submit"]) await button(region(page, "Module"), key).tap();
  };
  await page.getByRole("radio", { name: "4×" }).tap();
  const dealt = await tiles(page);
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollHeight))
    .toBeLessThanOrEqual(640);

  await button(page, "Rules").tap();
  await textOf(page.getByRole("dialog")).toContain("butterfly");
  await expectAccessible(page);
  await button(page, "Close").tap();

  await button(page, "7").tap();
  await button(page, "Back").tap();
  await submit(answers.first);
  await button(page, "Shuffle").tap();
  await status(page).toContain("Stage 2");
  await submit("1");
  await status(page).toContain("Ready1 strike");
  await expect.poll(() => tiles(page)).toEqual(dealt);
  await said(page, "Working").toMatch(/The answer was 2423, not 1.*Shift column 1 up.*2419 \+ 4 = 2423/);
  await expectAccessible(page);
  await screenshot(page, "trainer-strike");

  await turnSideways(page);
  await expectOnScreen(region(page, "Module"), page.getByLabel("Edgework"), page.locator(".trainer-prompt"));
  await button(page, "Shuffle").tap();
  await status(page).toContain("Stage 2");
  await submit(answers.afterAnother);
  await display(page).toBe("CORRECT");
  await screenshot(page, "trainer-solved");
});
