import { expect, test } from "vitest";
import { answered, button, screenshot, visit } from "./harness";
import { expectOnScreen } from "./mathem";
import { choose, entry, openPlates, press, shown } from "./plates";
import { cards } from "./table";

const screens = [
  { width: 320, height: 553 },
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 640, height: 360 },
];

function measure() {
  return {
    scrolls: document.documentElement.scrollHeight > innerHeight,
    cutsScore: document.querySelector(".score").getBoundingClientRect().right > innerWidth,
    leavesGap: innerHeight - document.querySelector("main > :last-child").getBoundingClientRect().bottom > 24,
  };
}

test("every game fills each phone's screen, and no more", async () => {
  const page = await visit("#/plates?daily=2024-09-30", { size: "phone" });
  for (const [route, ready] of [
    ["#/plates", ".origin"],
    ["#/countdown", ".baize-tiles"],
    ["#/24", ".baize-cards"],
  ]) {
    if (route !== "#/plates") await page.evaluate((hash) => location.assign(hash), route);
    await page.waitForSelector(ready);
    for (const screen of screens) {
      await page.setViewportSize(screen);
      const faults = Object.entries(await page.evaluate(measure)).filter(([, found]) => found);
      expect(faults, `${route} at ${screen.width} × ${screen.height}`).toEqual([]);
    }
  }

  await page.evaluate(() => location.assign("#/24?numbers=2,4,8,10"));
  await page.getByTestId("origin").waitFor();
  await button(page, "Show answer").click();
  await page.getByRole("heading", { name: /^11 solutions/ }).waitFor();
  expect((await cards(page).first().boundingBox()).y).toBeLessThan(180);
});

/** Runs in the page: every control or text that runs off the side, is cut short, or lies over a neighbour. */
function clashes() {
  const layer = document.querySelector("dialog[open]") ?? document.body;
  const parts = [
    ...layer.querySelectorAll("button, a.button, .segment, .maths, .chip, .readout b, .goal p, h2, th"),
  ]
    .filter((part) => part.checkVisibility() && !part.closest(".dialog-head"))
    .map((part) => ({ part, box: part.getBoundingClientRect(), name: part.ariaLabel ?? part.textContent }));
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  return parts.flatMap(({ part, box, name }, index) => [
    ...(box.left < 0 || box.right > 360 ? [`${name} runs off`] : []),
    ...(part.scrollWidth > part.clientWidth + 2 && part.clientWidth > 0 ? [`${name} is cut`] : []),
    ...parts
      .slice(0, index)
      .filter((other) => !other.part.contains(part) && overlap(box, other.box))
      .map((other) => `${name} covers ${other.name}`),
  ]);
}

test("with text at 130% on a screen 360 px wide, nothing is lost or covered", async () => {
  const page = await visit("#/plates?dealt", { size: "phone" });
  await choose(page, "Eco");
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "130%"));
  const scenes = [
    ["#/plates", ".sticker-goal", /^Hint/],
    ["#/plates", ".tool-face", /^Level and challenge/, "Random"],
    ["#/plates?seed=a+rather+long+name&count=100", ".origin-set"],
    ["#/plates", ".levels", /^Statistics/],
    ["#/today", ".today-five"],
    ["#/today", ".calendar", /^Earlier days/],
    ["#/trip", ".trip"],
    ["#/24", ".pieces-cards"],
    ["#/24", ".operators .operator-log", "Settings"],
    ["#/24/solve?numbers=100000,200000,3000,4000,5000,6000&target=318000", ".maths"],
    [
      "#/24/solve?numbers=1000000,999999,999998,999997,999996,999995,999994&target=1000000",
      "[aria-busy=false] .maths-wrapped",
    ],
    ["#/countdown", ".pieces-tiles"],
    ["#/countdown?numbers=25,50,75,100,3,6&target=952", ".outcome", "Show answer"],
    ["#/countdown?seed=otter&count=12", ".marks", /^Set/],
    ["#/print?game=24", ".sheet"],
    ["#/rules", ".licence"],
    ["#/rules", ".menu", /^Reckon:/],
  ];
  for (const [index, [route, ready, ...buttons]] of scenes.entries()) {
    await page.evaluate((hash) => location.assign(hash), route);
    if (route.includes("?") && !/solve|print/.test(route)) await page.waitForURL(/#\/\w+$/);
    await answered(page);
    await press(page, ...buttons);
    await page.locator(ready).first().waitFor();
    await page.evaluate(() => document.fonts.ready);
    await screenshot(page, `large-${index}`);
    expect.soft(await page.evaluate(clashes), route).toEqual([]);
    if (await page.getByRole("dialog").count()) await press(page, "Close");
  }

  await page.evaluate(() => location.assign("#/plates?plate=9897&mode=normal"));
  await page.locator("[data-plate='9897']").waitFor();
  await entry(page).fill("98!=97!");
  await shown(page, "left").toContain("153");
  expect(await page.evaluate(clashes)).toEqual([]);
});

test("no state's name reaches its stickers", async () => {
  const page = await visit("#/rules");
  await page.locator(".licence").first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  const widths = await page
    .locator(".licence-name")
    .evaluateAll((names) => names.map((name) => name.getBBox().width));
  // The stickers begin at 18% and 82% of a plate that is 600 wide.
  expect(Math.max(...widths)).toBeLessThan(0.64 * 600);
});

test("on a short phone on its side, Check stays on the screen with three hints and a remark", async () => {
  const page = await openPlates("?plate=8527", { size: "phone", viewport: { width: 740, height: 340 } });
  await press(page, "Hint (4)", "Hint (3)", "Hint (2)");
  await entry(page).fill("8=2");
  await expectOnScreen(
    page.getByTestId("remark"),
    page.getByRole("list", { name: "Hints" }),
    button(page, "Check"),
  );
});

test("no gap follows a root", async () => {
  const page = await openPlates("?plate=4938");
  await entry(page).fill("sqrt4+9=3+8");
  await press(page, "Check");
  const gap = (root) =>
    root.nextElementSibling.getBoundingClientRect().left -
    root.firstElementChild.getBoundingClientRect().right;
  // What is left is the space that any plus sign has.
  await expect.poll(() => page.locator("msqrt").first().evaluate(gap)).toBeLessThan(7);
});
