// Challenges, hand-ins and the projector: all that needs no server.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import {
  answered,
  button,
  downloaded,
  expectAccessible,
  screenshot,
  siteUrl,
  textOf,
  visit,
} from "./harness";
import { answer, entry, plateOf, press } from "./plates";
import { copied, expectNoScrolling, submit } from "./table";
import { heading, scan } from "./together";

const sample = await readFile(new URL("../../../tests/data/saves/class-1.json", import.meta.url), "utf8");
/** In each, Ada has solved all three puzzles in 48.2 seconds apiece, and Zoë the first. */
const codes = Object.fromEntries(JSON.parse(sample).sets.map(({ game, codes }) => [game, codes]));
const firstAnswers = { plates: "96^0=1", 24: "2*13+2-4", countdown: "(1+1+3)*7*8+3" };
const nouns = { plates: "plate", 24: "hand", countdown: "round" };

const routeOf = (link: string) => link.slice(siteUrl.length);
const remarks = (page) => textOf(page.getByTestId("remark"));
const names = (page) => textOf(page.locator("tbody th"));
const give = (page, game, text) => (game === "plates" ? answer : submit)(page, text);

async function makeLink(page, name: string): Promise<string> {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Make my link", "Copy link");
  const link = await copied(page);
  expect(await scan(page.getByRole("img", { name: /^QR code/ }))).toBe(link);
  return link;
}

async function paste(page, text: string): Promise<void> {
  await page.evaluate((copy) => navigator.clipboard.writeText(copy), text);
  await page.getByLabel("Paste hand-ins").press("Control+V");
}

test.each(["plates", "24", "countdown"])("a challenge in %s ends side by side", async (game) => {
  const prepare = (page) => page.clock.install();
  const page = await visit(`#/challenge?result=${codes[game][1]}).`, { size: "phone", prepare });
  await heading(page, "Zoë 李 challenges you");
  await screenshot(page, `challenge-${game}`);
  await press(page, "Start");
  await textOf(page.getByTestId("lane")).toBe("You0\nZoë 李0");
  await page.clock.fastForward(8_000);
  await textOf(page.getByTestId("lane")).toMatch(/^You0\nZoë 李[17]$/);
  await expectNoScrolling(page);
  await screenshot(page, `race-${game}`);
  await give(page, game, firstAnswers[game]);
  await press(page, `Next ${nouns[game]}`);
  await answered(page);
  await page.reload();
  await textOf(page.getByTestId("lane")).toMatch(/^You[17]\n/);
  await press(page, "Skip");
  await page.getByText("3 of 3").waitFor();
  await press(page, "Skip");
  await heading(page, "Zoë 李 wins");
  await textOf(page.getByRole("list", { name: "Answers" }).first()).toMatch(/×2.*Zoë 李.*You/);
  await screenshot(page, `side-by-side-${game}`);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Rematch" }).click();
  await textOf(page.getByTestId("origin")).toMatch(/Set “(?!otter).*1 of 3/);
});

test("a sprint becomes a challenge, under a name that stays text", async () => {
  const prepare = (page) => page.clock.install();
  const page = await visit("#/plates?sprint=otter", { size: "phone", prepare });
  await press(page, "Start the clock");
  await plateOf(page).toBe("5655");
  await answer(page, "5=6-5/5");
  await textOf(page.getByTestId("sprint-score")).toBe("1 solved");
  await page.clock.fastForward(181_000);
  await press(page, "Challenge a friend", "Make my link");
  await remarks(page).toBe("Type a name first.");
  const link = await makeLink(page, "<i>Ada</i>");
  await screenshot(page, "send-challenge");

  const friend = await visit(routeOf(link), { prepare });
  await heading(friend, "<i>Ada</i> challenges you");
  await press(friend, "Start");
  await plateOf(friend).toBe("5655");
  await friend.clock.fastForward(181_000);
  await heading(friend, "<i>Ada</i> wins");
  await screenshot(friend, "side-by-side-desktop");
  await press(friend, "Send my result");
  await page.goto(await makeLink(friend, "Ben"));
  await heading(page, "You win!");

  await page.goto(link.slice(0, -9));
  await textOf(page.getByRole("alert")).toContain("damaged or cut short");
});

test("a class link comes back as a hand-in", async () => {
  const teacher = await visit("#/class");
  await press(teacher, "Factorial");
  await teacher.getByRole("switch", { name: "Pupils may take hints" }).uncheck();
  await teacher.getByLabel("Puzzles").fill("0");
  await press(teacher, "Make the set");
  await remarks(teacher).toContain("from 1 to 200");
  await textOf(teacher.getByRole("alert")).toContain("from 1 to 200");
  await teacher.getByLabel("Puzzles").fill("1");
  await screenshot(teacher, "class-new");
  await expectAccessible(teacher);
  await press(teacher, "Make the set");
  const classLink = await scan(teacher.getByRole("img", { name: /^QR code/ }));

  const pupil = await visit(routeOf(classLink), { size: "phone" });
  await entry(pupil).waitFor();
  expect(await button(pupil, /^(Factorial|Hint|Show answer)/).count()).toBe(0);
  await screenshot(pupil, "class-pupil");
  await press(pupil, "Skip");
  await heading(pupil, "0 of 1 solved");
  await screenshot(pupil, "class-summary");
  await press(pupil, "Hand in");
  await teacher.goto(await makeLink(pupil, "=Ada"));
  await remarks(teacher).toBe("=Ada handed in.");
  await teacher.reload();
  await names(teacher).toBe("=Ada");

  const saved = await downloaded(teacher, "Download CSV");
  expect(saved).toMatch(/^\ufeffname,.*\r\n'=Ada,1,0,/);
});

test.each(["phone", "desktop"])("pasted hand-ins are sorted out on a %s", async (size) => {
  const page = await visit("#/class", { size });
  const link = (code) => `https://example.org/#/class?result=${code}`;
  const [ada, zoe] = codes[24].map(link);
  await paste(page, "Sorry, no link");
  await remarks(page).toContain("no hand-in link");
  await page.getByLabel("Paste hand-ins").clear();
  const wrapped = `${ada.slice(0, 70)}\n> ${ada.slice(70)}`;
  await paste(page, [`Hi! ${zoe}.`, `> ${wrapped}`, zoe, ada.slice(0, -3), link(codes.plates[0])].join("\n"));
  await remarks(page).toMatch(
    /2 hand-ins taken from 5.*Line 4: Zoë.*repeated.*Ada’s link is damaged.*another set/s,
  );
  await names(page).toBe("Ada\nZoë 李");
  await expect.poll(() => page.getByRole("img", { name: "Solved", exact: true }).count()).toBe(4);
  await screenshot(page, `class-${size}`);
  await expectAccessible(page);

  await press(page, /^1: /);
  await textOf(page.getByRole("list", { name: "Answers" })).toMatch(/×2.*Ada.*Zoë/);
  await press(page, "Close", "Ada", "Remove this hand-in", "Remove");
  await names(page).toBe("Zoë 李");
  await press(page, "Delete set", "Delete");
  await heading(page, "New set");
  await page.reload();
  await heading(page, "New set");
  expect(await page.getByRole("heading", { name: "Your sets" }).count()).toBe(0);
});

test.skipIf(!process.env.RECKON_PROGRAM)("28 hand-ins of ten rounds are taken at once", async () => {
  const batch = (method: string, all: object[]) => {
    const input = all.map((params) => JSON.stringify({ method, params })).join("\n");
    const replies = execFileSync(process.env.RECKON_PROGRAM, ["batch"], { input, encoding: "utf8" });
    return replies
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).result);
  };
  const upTo = (length: number) => Array.from({ length }, (_, index) => index);
  const set = { game: "countdown", link: { seed: "heron", count: "10" } };
  const best = batch(
    "result.board",
    upTo(10).map((index) => ({ ...set, index })),
  ).map(({ missed }) => missed.text);
  const marksOf = (pupil: number) =>
    upTo(10 - (pupil % 7)).map((index) => ({
      puzzle: "",
      status: "solved",
      answer: best[index],
      time: 20_000 + 900 * pupil,
    }));
  const links = batch(
    "result.link",
    upTo(28).map((pupil) => ({ ...set, name: `Pupil ${pupil + 10}`, marks: marksOf(pupil) })),
  );

  const page = await visit("#/class");
  await paste(page, links.map(({ name, code }) => `From: ${name}\nHere is mine, Miss: ${code}!`).join("\n"));
  await remarks(page).toBe("28 hand-ins taken from 28 links.");
  await expect.poll(() => page.getByRole("img", { name: "Solved", exact: true }).count()).toBe(28 * 7);
  await screenshot(page, "class-28");
});

test.each([
  ["digits?seed=otter&count=1", "1 of 1"],
  ["plates?today=2026-03-14", "1 of 5"],
])("the set at %s becomes a challenge too", async (route, place) => {
  const page = await visit(`#/${route}`, { size: "phone" });
  await page.getByTitle("See the whole set").click();
  await press(page, "Challenge a friend");
  const friend = await visit(routeOf(await makeLink(page, "Ada")), { size: "phone" });
  await press(friend, "Start");
  await friend.getByText(place).waitFor();
  await screenshot(friend, `race-${place}`);
});

test("a class is imported and exported with everything else", async () => {
  const page = await visit("#/class");
  await press(page, /Reckon:/);
  const file = { name: "class.json", mimeType: "application/json", buffer: Buffer.from(sample) };
  await page.locator("input[type=file]").setInputFiles(file);
  await press(page, "Replace");
  await textOf(page.locator(".ways li")).toMatch(/^Plates.*2 handed in\n24.*\nCountdown/);
  const saved = await downloaded(page, /^Export/);
  expect(JSON.parse(saved).stores.class).toEqual(JSON.parse(sample));
});

test.each(["plates", "24", "countdown"])("the projector shows %s at 1080p", async (game) => {
  const viewport = { width: 1920, height: 1080 };
  const route = `#/class/projector?game=${game}&seed=otter&count=3&hints=0&answers=0`;
  const page = await visit(route, { viewport, prepare: (tab) => tab.clock.install() });
  expect(await scan(page.getByRole("img", { name: /^QR code/ }))).toContain(`#/${game}?seed=otter&count=3`);
  await press(page, "30 seconds more", "Start");
  await page.clock.fastForward(151_000);
  await textOf(page.getByRole("timer")).toBe("0:00");
  await screenshot(page, `projector-${game}-start`);
  const hints = page.getByRole("list", { name: "Hints" }).getByRole("listitem");
  for (const count of [1, 2]) {
    await press(page, "Hint");
    await expect.poll(() => hints.count()).toBe(count);
  }

  const field = page.getByLabel("An answer from the class");
  for (const text of [`Ada: ${firstAnswers[game]}`, firstAnswers[game], "Ben: 1+"]) {
    await field.fill(text);
    await field.press("Enter");
  }
  await page.getByTestId("remark").waitFor();
  await textOf(page.getByRole("list", { name: "Answers" })).toMatch(/^×2.*Ada.* and 1 more$/);
  await expectNoScrolling(page);
  const sizes = await page
    .locator(".wall-hints, .idea small")
    .evaluateAll((all) => all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(32);
  await screenshot(page, `projector-${game}`);
  await expectAccessible(page);

  await press(page, "Later puzzle");
  await page.getByText("2 of 3").waitFor();
  await press(page, "Answer");
  await textOf(page.getByRole("list", { name: "Answers" })).toContain("Here is how");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});
