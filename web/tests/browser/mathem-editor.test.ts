import { readFileSync } from "node:fs";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { announced, answered, button, expectAccessible, screenshot, textOf } from "./harness";
import {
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
  turnSideways,
} from "./mathem";

const blank = "W_ W_ W_ W_";
const logFile = new URL("../../../tests/data/mathem-logs/strike_reset.log", import.meta.url);

/** Keeps a finger on a spot until `done`, dragging it by `offset` pixels. */
async function touch(spot: Locator, offset: [number, number], done: () => Promise<void>): Promise<void> {
  const { x, y } = await spot.boundingBox();
  const screen = await spot.page().context().newCDPSession(spot.page());
  const send = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x: x + 12, y: y + 12 }]);
  await send("touchMove", [{ x: x + 12 + offset[0], y: y + 12 + offset[1] }]);
  await done();
  // A finger that lifts while still moving starts a fling, and the next tap would only stop it.
  await spot.page().waitForTimeout(150);
  await send("touchEnd", []);
}

test("tiles are placed, coloured, saved and reset with a mouse", async () => {
  const page = await openEditor("desktop");
  const notes = () => page.evaluate(() => window.notes);

  await named(page, "B, butterfly").click();
  await cell(page, "A1").click();
  await cell(page, "C1").click();
  await board(page).toMatch(/^WB W_ WB W_/);
  await page.mouse.click(5, 400);
  await expect.poll(() => named(page, "B, butterfly").getAttribute("aria-pressed")).toBe("false");

  // A colour puts the stamp down, so that the next click picks a cell.
  await named(page, "9").click();
  await page.locator("[aria-pressed=true][aria-label='9']").waitFor();
  await button(page, "Gold").click();
  const notice = await page.locator(".notice", { hasText: "Pick a cell" }).boundingBox();
  const answer = await region(page, "Answer").boundingBox();
  expect(notice.y).toBeGreaterThan(answer.y + answer.height);

  await cell(page, "D4").click();
  await selection(page).toBe("D4");
  await named(page, "modulo").click();
  await selection(page).toBe("A1");
  await button(page, "Gold").click();
  await press(page, "b", "s", "g", "ArrowUp", "g", "w", "ArrowLeft", "ArrowLeft", "Space", "Enter");
  await named(page, "7").click();
  await board(page).toBe(`WB W_ S7 G_ / ${blank} / ${blank} / W_ W_ W_ W%`);
  await expect.poll(notes).toBe(10);

  await button(page, "Save").click();
  await button(page, "Mute").click();
  await named(page, "3").click();
  await button(page, "Save").click();
  await button(page, "Clear").click();
  await board(page).toBe("");
  await expect.poll(notes).toBe(10);

  await page.reload();
  await named(page, "Restore save 2").click();
  await board(page).toMatch(/^WB W_ S7 G3/);
  await named(page, "Restore save 1").click();
  await board(page).toMatch(/^WB W_ S7 G_/);
  await selection(page).toBe("D1");
  await button(page, "Reset Saves").click();
  await button(page.getByRole("dialog"), "Reset Saves").click();
  await said(page, "Saves").toMatch(/Reset All$/);
  await board(page).toMatch(/^WB/);

  await mode(page, "Swap").click();
  await selection(page).toBe("");
  await button(page, "Reset All").click();
  await board(page).toBe("");
  await expect.poll(() => mode(page, "Place").isChecked()).toBe(true);

  const problems = () => textOf(page.locator(".input-problem:not(:empty)"));
  await enter(page, "x");
  await page.keyboard.type("mr9\n");
  await problems().toMatch(/not a shuffle.*not a tile/s);
  await button(page, "Clear").click();
  await problems().toBe("");
  await board(page).toBe("");
});

test("a typed board is answered, and shuffled with both mouse buttons and the keys", async () => {
  const page = await openEditor("desktop");
  await page.keyboard.type("tg0gcb+g7w7w7gbw^b+bjw7w^b1gis1w5");
  await said(page, "Answer").toContain("needs the serial number");
  await textOf(page.locator(".input-missing")).toBe("Serialneeded");
  await page.keyboard.type("\nab3de7\n");
  await said(page, "Answer").toContain("Stage 1 7146");
  await said(page, "Working").toContain("7777 ^+ 77 = 7789");
  await screenshot(page, "mathem-desktop");

  await press(page, "2");
  for (const header of ["row 1", "column B", "row 2", "row 4", "column A", "column C"])
    await named(page, header).click();
  await press(page, "3");
  await answered(page);
  await named(page, "row 1").click();
  await named(page, "column D").click({ button: "right" });
  await press(page, "4");
  await cell(page, "A1").click();
  await cell(page, "C2").hover();
  await page.getByTestId("rectangle").waitFor();
  await cell(page, "C2").click();
  await said(page, "Answer").toContain("Stage 2");
  await textOf(page.locator(".shuffles-made [aria-hidden]")).toBe("r24\nc13\nr1r\nc4u\na2c1cw");
  await expectAccessible(page);

  await selection(page).toBe("");
  await cell(page, "A1").click();
  await cell(page, "C2").click({ button: "right" });
  await press(
    page,
    "Enter",
    "ArrowDown",
    "ArrowRight",
    "Shift+Enter",
    "r",
    "Enter",
    "ArrowUp",
    "ArrowLeft",
    "Enter",
  );
  await textOf(page.locator(".shuffles-made [aria-hidden]")).toMatch(/a1c2ccw\nc2d3ccw\nd3c2ccw$/);
  await press(page, "Control+z", "Backspace", "Control+y");
  await said(page, "Answer").toContain("Shuffle 7 of 5");

  await button(page, "Back to first board").click();
  await board(page).toBe(example);
  await page.keyboard.type("mc4d c23 c2d r23 a3d4ccw\n");
  await said(page, "Answer").toContain("Stage 2 7819");
  await page.keyboard.type("r9\n");
  await said(page, "Shuffles").toContain("is not a shuffle");
  await said(page, "Answer").toContain("is not a shuffle");
  await button(page, "Keep board").click();
  await button(page, "Make this the first").click();
  await said(page, "Answer").toContain("Stage 1 7819");

  await button(page, "Why").press("Enter");
  await press(page, "Escape", "1", "ArrowDown");
  await selection(page).toBe("A1");
  await button(page, "Save").press("ArrowRight");
  await selection(page).toBe("B1");
  await press(page, "e");
  await textOf(page.locator(".input-group:focus-within label")).toBe("Serial");
  await press(page, "Escape", "?");
  await textOf(page.getByRole("dialog")).toContain("Controls");
});

test("a direction belongs to the mode that it was chosen in, however fast the keys come", async () => {
  const page = await openEditor("desktop");
  await enter(page, example);
  await board(page).toBe(example);
  const rush = (keys: string, cells: string[]) =>
    page.evaluate(
      ([keys, cells]) => {
        for (const key of keys)
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        for (const name of cells) document.querySelector(`.board [aria-label^="${name}:"]`).click();
      },
      [keys, cells],
    );
  const made = () => textOf(page.locator(".shuffles-made [title] [aria-hidden]"));
  await rush("3", []);
  await answered(page);
  await rush("r4", ["A1", "B2"]);
  await made().toBe("a2b1cw");
  await rush("34r", []);
  await answered(page);
  await rush("", ["C3", "D4"]);
  await made().toBe("a2b1cw\nc3d4ccw");
});

test("a phone does it all by touch, with the answer in view", async () => {
  const page = await openEditor("phone");
  await expectOnScreen(named(page, "XOR"));

  await page.getByRole("switch", { name: /One pass/ }).tap();
  await cell(page, "A1").tap();
  for (const key of [button(page, "Gold"), named(page, "0"), button(page, "Silver"), named(page, "plus")])
    await key.tap();
  await board(page).toMatch(/^G0 S\+ W_/);

  await enter(page, example);
  await button(page, "Fill in").tap();
  await page.keyboard.type("AB3DE7\n");
  await said(page, "Answer").toContain("7146");
  await expectOnScreen(mode(page, "Place"));
  await button(page, "Why").tap();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(200);
  expect((await region(page, "Answer").boundingBox()).y).toBeGreaterThanOrEqual(0);
  await expectAccessible(page);

  await mode(page, "Swap").tap();
  await cell(page, "A1").tap();
  await cell(page, "B1").tap();
  await board(page).toMatch(/^GC G0 B\+ G7/);
  await button(page, "Undo").tap();
  await board(page).toBe(example);
  await button(page, "Redo").tap();

  const made = () => textOf(page.locator(".shuffles-made [title] [aria-hidden]"));
  await mode(page, "Shift").tap();
  await answered(page);
  await touch(named(page, "row 2"), [0, 0], () => made().toBe("r2l"));
  await touch(cell(page, "C2"), [0, 60], () => made().toBe("r2l\nc3d"));
  await mode(page, "Left or up").tap();
  await named(page, "column A").tap();
  await mode(page, "Rotate").tap();
  await cell(page, "A1").tap();
  await cell(page, "B2").tap();
  await cell(page, "C1").tap();
  await button(page, "New corner").tap();
  await mode(page, "Anticlockwise").tap();
  await cell(page, "B2").tap();
  await cell(page, "D4").tap();
  await made().toBe("r2l\nc3d\nc1u\na2b1cw\nb2d4ccw");
  await screenshot(page, "mathem-phone");

  await turnSideways(page);
  await page.evaluate(() => scrollTo(0, 0));
  await expectOnScreen(named(page, "Board"), button(page, "New corner"), button(page, "Back to first board"));
  await mode(page, "Place").tap();
  await expectOnScreen(button(page, "Gold"), named(page, "XOR"));
  await button(page, "Why").tap();
  await expectOnScreen(named(page, "Board"), region(page, "Answer"));
});

test("both answers show when they differ, the clock can be set, and a log is read", async () => {
  const page = await openEditor("phone");
  await enter(page, "W+ W1 W2 W3 W4 W5 WG W6 W7 W8 W- WA WA WA W+ W+");
  await said(page, "Answer").toMatch(/Stage 1 at 15:09 · module 24691934.*Manual 34919667/);
  await said(page, "Working").toContain("With an operator at both ends");
  await screenshot(page, "mathem-both");
  await expect.poll(() => page.getByLabel("Stage 1 time").inputValue()).toBe("2026-03-14T15:09");
  await page.getByLabel("Stage 1 time").fill("2026-03-14T15:02");
  await said(page, "Working").toContain("G = 2");

  // A mended board keeps its time, and a new one takes its own.
  await page.clock.setFixedTime(new Date("2026-03-15T18:31"));
  await boardField(page).focus();
  await press(page, "Control+End", "Backspace", "^", "Escape");
  await board(page).toMatch(/W⊻$/);
  await said(page, "Answer").toContain("Stage 1 at 15:02, ");
  await page.keyboard.type(`t${example.replace("GC", "WG").replace("BJ", "BA")}`);
  await said(page, "Answer").toContain("Stage 1 at 18:31");

  await enter(page, "W1 X2");
  await textOf(page.locator(".input-notation")).toContain("Cell B1");
  await expect.poll(() => boardField(page).inputValue()).toBe("W1 X2");

  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "<b>game.log"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    readFileSync(logFile, "utf8"),
  );
  await textOf(page.getByRole("dialog")).toMatch(/<b>game.log.*Strike: 7147.*Strike: 7826/);
  await expectAccessible(page);
  await button(page, "Put on the board").last().tap();
  await announced(page).toBe("The log has 7777443. Check the edgework and the time.");
  await page.locator("[name=serial]").fill("AB3DE7");
  await press(page, "Enter");
  await said(page, "Answer").toContain("Stage 2 7777443");

  await paste(page, example.toLowerCase());
  await board(page).toBe(example);
  await page.keyboard.type("mr12\n");
  await said(page, "Answer").toContain("Shuffle 1 of 5");
  await press(page, "Escape");
  await paste(page, "hello");
  await announced(page).toContain("Pasted text was not read. Cell A1");

  await boardField(page).focus();
  await paste(page, readFileSync(logFile, "utf8"));
  await textOf(page.getByRole("dialog")).toMatch(/Pasted text.*Strike: 7147/);
});
