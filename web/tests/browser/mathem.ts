import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { textOf } from "./harness";

/** The clock that variable G reads. Timers run as usual. */
export const atTeatime = (page: Page) => page.clock.setFixedTime(new Date("2026-03-14T15:09"));

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

export const said = (page: Page, name: string) => textOf(region(page, name));

export const turnSideways = (page: Page) => page.setViewportSize({ width: 640, height: 360 });

export async function expectOnScreen(...parts: Locator[]): Promise<void> {
  for (const part of parts) {
    const overhang = () =>
      part.evaluate((element) => {
        const { top, right, bottom, left } = element.getBoundingClientRect();
        return Math.max(-top, right - innerWidth, bottom - innerHeight, -left);
      });
    await expect.poll(overhang, { message: String(part) }).toBeLessThanOrEqual(0);
  }
}
