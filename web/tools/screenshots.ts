// Redraws docs/images from the built site.
import { mkdir, writeFile } from "node:fs/promises";
import { chromium, type Page } from "playwright-core";
import { chromiumOptions, serveSite, sizes } from "../tests/browser/site";

const folder = new URL("../../docs/images/", import.meta.url);
const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());

interface Scene {
  route: string;
  /** Stands in for the page's randomness, which decides a plate's state and whether it is night. */
  luck?: number;
  dark?: boolean;
  act?(page: Page): Promise<unknown>;
}

async function shoot({ route, luck = 0, dark, act }: Scene): Promise<Buffer> {
  const page = await browser.newPage({
    ...sizes.phone,
    deviceScaleFactor: 2,
    colorScheme: dark ? "dark" : "light",
    reducedMotion: "reduce",
    serviceWorkers: "block",
  });
  await page.addInitScript((first) => {
    crypto.getRandomValues = (numbers) => Object.assign(numbers, [first]);
  }, luck);
  await page.goto(site.url + route, { waitUntil: "networkidle" });
  await act?.(page);
  await page.waitForTimeout(1500);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

/** Sets the scenes side by side, each `width` wide, and saves them as one small file. */
async function save(name: string, width: number, scenes: Scene[]): Promise<void> {
  let images = "";
  for (const scene of scenes) {
    images += `<img width="${width}" src="data:image/png;base64,${(await shoot(scene)).toString("base64")}">`;
  }
  const page = await browser.newPage();
  await page.setContent(`
    <style>
      body { display: inline-flex; gap: 24px; margin: 0; padding: 24px; background: #1b2030 }
      img { border: 3px solid #59627c; border-radius: 20px; background: #59627c }
    </style>${images}`);
  const box = await page.locator("body").boundingBox();
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", {
    format: "webp",
    quality: 82,
    clip: { ...box, scale: 1.5 },
    captureBeyondViewport: true,
  });
  await writeFile(new URL(`${name}.webp`, folder), Buffer.from(data, "base64"));
  await page.close();
}

const typing = (keys: string) => (page: Page) =>
  page.getByRole("textbox").pressSequentially(keys, { delay: 100 });

/** Types a board and its serial number into the Math 'em editor, then any further keys. */
const editing = (keys: string) => async (page: Page) => {
  await page.locator("[name=serial]").fill("AB3DE7");
  await page.locator("[name=board]").fill("G0 GC B+ G7 W7 W7 GB W^ B+ BJ W7 W^ B1 GI S1 W5");
  await page.keyboard.press("Escape");
  await page.keyboard.type(keys, { delay: 100 });
  await page.evaluate(() => {
    document.querySelector<HTMLElement>(":focus")?.blur();
    scrollTo(0, 0);
  });
};

try {
  await mkdir(folder, { recursive: true });
  await save("plates", 360, [
    { route: "#/plates?plate=1372", luck: 13, act: typing("1=3!-") },
    { route: "#/plates?plate=9873&mode=eco", luck: 41, dark: true, act: typing("9=sqrt(8+7") },
    { route: "#/plates?plate=7662", luck: 5, act: typing("sqrt(.7-.66)=.2\n") },
  ]);
  await save("24", 280, [
    { route: "#/24", luck: 3 },
    { route: "#/24/solve?numbers=3,3,8,8&fractions=1", dark: true },
    { route: "#/countdown", luck: 3 },
  ]);
  await save("mathem", 280, [
    { route: "#/mathem", act: editing("") },
    { route: "#/mathem", dark: true, act: editing("3mc4d c23 c2d\n") },
    { route: "#/mathem/train?seed=practice" },
  ]);
} finally {
  await browser.close();
  site.close();
}
