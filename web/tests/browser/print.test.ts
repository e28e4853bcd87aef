import { expect, test } from "vitest";
import { button, everySize, expectAccessible, screenshot, siteUrl, textOf, visit } from "./harness";
import { cardValues, copied } from "./table";

function puzzlesOn(page) {
  return page.getByRole("region", { name: "Worksheet" }).getByRole("listitem");
}

async function pagesOf(page, format, name) {
  const folder = process.env.RECKON_SHOTS;
  const pdf = await page.pdf({ format, path: folder && `${folder}/${name}-${format}.pdf` });
  return pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)?.length;
}

test.each(everySize)(
  "a teacher makes a Plates sheet, and the class gets its plates, on a %s",
  async (size) => {
    const page = await visit("#/print", { size });
    await page.getByLabel("Seed word").fill("<b>Year 6");
    await page.getByRole("radio", { name: "Hard" }).check();
    await button(page, "Power").click();
    await textOf(page.getByRole("heading", { name: /answer key/ })).toContain("Hard · <b>Year 6");
    await button(page, "Copy class link").click();
    await expect.poll(() => puzzlesOn(page).count()).toBe(12);
    await screenshot(page, `print-${size}`);
    await expectAccessible(page);

    const first = (await puzzlesOn(page).first().textContent())?.replaceAll(" ", "");
    const pupil = await visit((await copied(page)).replace(siteUrl, ""), { size });
    await pupil.locator(`[data-plate="${first}"]`).waitFor();
  },
);

test("a sheet and its key fill one page each, on A4 and on Letter", async () => {
  for (const game of ["plates", "24"]) {
    const page = await visit(`#/print?game=${game}&seed=otter&level=medium`);
    await puzzlesOn(page).first().waitFor();
    for (const format of ["A4", "Letter"]) expect(await pagesOf(page, format, `print-${game}`)).toBe(2);
    await page.getByRole("radio", { name: "Puzzles" }).check();
    await textOf(page.getByRole("heading", { level: 2 })).not.toContain("answer key");
  }
});

test("every page of a long sheet has its title, name line and number", async () => {
  const page = await visit("#/print?game=24&seed=otter&level=expert&count=30&fractions=1");
  const last = page.getByRole("region", { name: /^Worksheet.*Page 3 of 3/ });
  await textOf(last).toMatch(/^Make 24.*otter.*Name/);
  for (const format of ["A4", "Letter"]) expect(await pagesOf(page, format, "print-long")).toBe(3 + 2);
  await page.getByRole("link", { name: "Worksheets" }).click();
  await expect.poll(() => page.getByLabel("Seed word").inputValue()).toBe("otter");
});

test("a sheet of hands that need fractions has a fraction in every answer", async () => {
  const page = await visit("#/print?game=24&seed=otter&level=easy");
  await page.getByRole("radio", { name: "Needed" }).check();
  await expect.poll(() => page.locator(".sheet-answers > li:has(mfrac)").count()).toBe(12);
  await button(page, "Copy class link").click();
  const [hand] = await puzzlesOn(page).allTextContents();
  await page.goto(await copied(page));
  await expect.poll(() => cardValues(page)).toEqual(hand.trim().split(" "));
});

test("the class link of a 24 sheet deals its hands in order", async () => {
  const page = await visit("#/print?game=24&seed=otter&level=easy&count=30");
  await expect.poll(() => puzzlesOn(page).count()).toBe(30);
  await button(page, "Copy class link").click();
  const hands = await puzzlesOn(page).allTextContents();
  const pupil = await visit((await copied(page)).replace(siteUrl, ""));
  for (const [index, hand] of hands.slice(0, 2).entries()) {
    await textOf(pupil.getByTestId("origin")).toContain(`${index + 1} of 30`);
    await expect.poll(() => cardValues(pupil)).toEqual(hand.trim().split(" "));
    await button(pupil, "Skip").click();
  }

  await page.getByRole("textbox", { name: "Puzzles" }).fill("many");
  await textOf(page.getByTestId("remark")).toContain("1 to 200 puzzles, not “many”");
  await expect.poll(() => button(page, "Print").isDisabled()).toBe(true);
});
