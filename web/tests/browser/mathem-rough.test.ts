// Math 'em as it is used at a bomb: in a hurry, with real logs, on small screens.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import {
  announced,
  button,
  expectAccessible,
  mostAddedAtOnce,
  screenshot,
  settled,
  slowly,
  tapTwice,
  textOf,
  visit,
} from "./harness";
import {
  atTeatime,
  board,
  boardField,
  cell,
  enter,
  example,
  expectOnScreen,
  mode,
  named,
  openEditor,
  paste,
  press,
  region,
  said,
  selection,
} from "./mathem";

const sampleLog = (name: string) =>
  readFileSync(new URL(`../../../tests/data/mathem-logs/${name}.log`, import.meta.url), "utf8");
const field = (page: Page, name: string) => page.locator(`[name=${name}]`);
const shuffles = (page: Page) => textOf(page.locator(".shuffles-made [title] [aria-hidden]"));
const status = (page: Page) => textOf(page.locator(".trainer-status"));

const openLog = (page: Page, text: string) =>
  page
    .locator("main input[type=file]")
    .setInputFiles({ name: "output_log.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

/** From now on, every request reaches the engine this late. */
const slowEngine = (page: Page, ms: number) =>
  page.evaluate((ms) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => postMessage.call(this, message), ms);
    };
  }, ms);

test("a log of 5 MB is shown a little at a time, and its last bomb is put on the board", async () => {
  const page = await openEditor("phone");
  await field(page, "serial").fill("ZZ9ZZ9");
  const noise = "[Example Wires #1] Wire 3 is red, so it must be cut.\n".repeat(500);
  const round = `[State] Enter GameplayState\n${noise}${sampleLog("two_modules")}`;
  const crowded = sampleLog("two_modules").repeat(60);
  const log = `${round.repeat(Math.ceil(5e6 / round.length))}${crowded}${sampleLog("widgets/twobombs")}`;
  const path = join(mkdtempSync(join(tmpdir(), "reckon-")), "output_log.txt");
  onTestFinished(() => rmSync(dirname(path), { recursive: true }));
  writeFileSync(path, log);

  const most = await mostAddedAtOnce(page, async () => {
    await page.locator("main input[type=file]").setInputFiles(path);
    await page.locator(".log > li").first().waitFor();
  });
  expect(most).toBeLessThan(1500);

  await textOf(page.getByRole("dialog")).toMatch(/without its first.*Bomb QT4ZP1.*Bomb LM8RK6/);
  const listed = await page.locator(".log > li").count();
  await button(page, "Show earlier").tap();
  await expect.poll(() => page.locator(".log > li").count()).toBe(2 * listed);
  await tapTwice(button(page, "Put on the board").last());
  await said(page, "Answer").toContain("Stage 1 5782");
  const typed = ["serial", "batteries", "ports", "indicators"].map((name) => field(page, name).inputValue());
  expect(await Promise.all(typed)).toEqual(["LM8RK6", "1", "3", "none"]);
  await button(page, "Undo").tap();
  await expect.poll(() => field(page, "serial").inputValue()).toBe("ZZ9ZZ9");
});

test("edgework that is in doubt says so, and is not copied from a log", async () => {
  const page = await openEditor("phone");
  await openLog(page, sampleLog("widgets/encrypted").replace("Battery Widget: 2", "Battery Widget: 1"));
  await textOf(page.getByRole("dialog")).toContain("The log makes WH in B1 worth 2, not 1");
  await button(page, "Put on the board").tap();
  await said(page, "Answer").toContain("needs the number of batteries");
  await field(page, "batteries").fill("2 in 1");
  await field(page, "indicators").fill("lit SND and unlit MSA");
  await said(page, "Answer").toMatch(/Stage 1 5788.*Why/);
  await field(page, "indicators").fill("SND maybe MSA");
  await press(page, "Escape");
  await said(page, "Edgework").toContain('"MAYBE" is counted as an indicator');
  await said(page, "Answer").toMatch(/Check$/);
  await expectAccessible(page);
  await screenshot(page, "mathem-doubt");
});

test("keys that outrun the engine land where they were meant to", async () => {
  const page = await openEditor("desktop");
  await slowEngine(page, 25);
  await page.keyboard.type("tg0gcb+g7\nw7w7gbw^b+bjw7w^b1gis1w5\nab3de7\nmr12\n");
  await said(page, "Answer").toContain("Shuffle 1 of 5");
  await expect.poll(() => field(page, "serial").inputValue()).toBe("ab3de7");
  await button(page, "Back to first board").click();
  await board(page).toBe(example);

  await field(page, "serial").fill("");
  await cell(page, "D4").click();
  await named(page, "5").click();
  await page.keyboard.type("\nab3de7");
  await said(page, "Answer").toContain("Stage 1 7146");
  await board(page).toBe(example);
});

test("text that is refused or half retyped loses nothing, and shows no stale answer", async () => {
  const page = await openEditor("desktop");
  await button(page, "Example").click();
  await page.keyboard.type("mc4d c23 c2d r23 a3d4ccw\n");
  await said(page, "Answer").toContain("Stage 2 7819");
  await press(page, "Escape");
  await paste(page, "# note");
  await announced(page).toContain("is not a board");
  await said(page, "Answer").not.toContain("7819");
  await said(page, "Working").not.toContain("7819");
  await button(page, "Keep board").click();
  await said(page, "Answer").toContain("Stage 2 7819");

  await boardField(page).focus();
  await press(page, "Control+Home", "Delete", "Delete");
  await said(page, "Answer").toContain("1 tile to go");
  await page.keyboard.type("w1\n");
  await said(page, "Answer").toContain("Stage 2");
  await button(page, "Back to first board").click();
  await board(page).toBe(example.replace("G0", "W1"));
});

test("the editor's buttons do no more when tapped twice", async () => {
  const page = await openEditor("phone");
  await screenshot(page, "mathem-empty");
  await tapTwice(button(page, "Example"));
  await said(page, "Answer").toContain("Stage 1 7146");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await tapTwice(button(page, "Save"));
  await tapTwice(named(page, "Restore save 1"));
  await said(page, "Saves").toMatch(/Saves1$/);

  await tapTwice(mode(page, "Rotate"));
  for (const [corner, opposite] of [
    ["A1", "B2"],
    ["C3", "D4"],
  ]) {
    await tapTwice(cell(page, corner));
    await tapTwice(cell(page, opposite));
    await selection(page).toBe("");
  }
  await shuffles(page).toBe("a2b1cw\nc4d3cw");
  await tapTwice(button(page, "Back to first board"));
  await board(page).toBe(example);

  await tapTwice(button(page, "Reset Saves"));
  await tapTwice(button(page.getByRole("dialog"), "Reset Saves"));
  await said(page, "Saves").toMatch(/Reset All$/);
  await board(page).toBe(example);
  await tapTwice(button(page, "Rule tables"));
  await tapTwice(button(page, "Close"));
  for (const name of ["Clear", "Reset All"]) {
    await tapTwice(button(page, name));
    await board(page).toBe("");
    await button(page, "Undo").tap();
    await said(page, "Answer").toContain("Stage 1 7146");
  }
});

test("a double Enter or tap in the trainer counts once", async () => {
  const page = await visit("#/mathem/train?seed=practice", { size: "phone", prepare: atTeatime });
  await page.getByRole("radio", { name: "4×" }).tap();
  await slowly(page, () => page.keyboard.type("1\n\n"));
  await status(page).toContain("1 strike");
  await settled(page);
  await button(page, "2").tap();
  await tapTwice(button(page, "Submit"));
  await slowly(page, () => page.keyboard.type("315\n\n"));
  await status(page).toContain("Ready2 strikes");
  await tapTwice(button(page, "Shuffle"));
  await status(page).toContain("Stage 2");
  await slowly(page, () => page.keyboard.type("2423\n\n"));
  await status(page).toContain("Solved2 strikes");
  await settled(page);
  await status(page).toContain("Solved");
  await tapTwice(button(page, "New module"));
  await status(page).toContain("Stage 1No strikes");
});

/** Whatever sticks out of the screen or of a dialog at the side, or holds text that does not fit. */
const overflowing = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".bar *, main *, dialog *")]
      .filter((part) => part.checkVisibility() && !part.closest("svg, .visually-hidden, input, .input-need"))
      .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        const frame = (
          part.parentElement.closest(".card, .answer, dialog, .button") ?? document.documentElement
        ).getBoundingClientRect();
        const spills = part.matches(".answer-body, button") && part.scrollWidth > part.clientWidth + 1;
        return spills || (right > left && (right > frame.right + 1 || left < frame.left - 1));
      })
      .map((part) => `${part.tagName}.${part.className} ${part.textContent.slice(0, 30)}`),
  );

test.each([360, 320])("nothing overflows at %i px with text at 130%%", async (width) => {
  const page = await openEditor("phone", { viewport: { width, height: 640 } });
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "130%"));
  const expectFit = async (name: string) => {
    await screenshot(page, `mathem-${width}-${name}`);
    expect.soft(await overflowing(page), name).toEqual([]);
  };
  await expectFit("empty");
  await enter(page, "W+ W1 W2 W3 W4 W5 WG W6 W7 W8 W- WA WA WA W+ W+");
  await page.getByLabel("Stage 1 time").fill("2026-03-13T15:09");
  await said(page, "Answer").toContain("Manual");
  await mode(page, "Rotate").tap();
  await expectFit("both");
  await openLog(page, sampleLog("strike_reset"));
  await page.locator("dialog summary").last().tap();
  await page.locator("dialog .working").waitFor();
  await expectFit("log");
  await button(page, "Close").tap();

  await page.getByRole("link", { name: "Trainer" }).last().tap();
  await status(page).toContain("Stage 1");
  await page.keyboard.type("98765431\n");
  await region(page, "Working").waitFor();
  await expectFit("trainer");
  await expectOnScreen(page.locator(".trainer-status > h2"));
});
