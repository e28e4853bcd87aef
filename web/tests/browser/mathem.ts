import type { Page } from "playwright-core";
import { textOf } from "./harness";

/** The clock that variable G reads. Timers run as usual. */
export const atTeatime = (page: Page) => page.clock.setFixedTime(new Date("2026-03-14T15:09"));

export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

export const said = (page: Page, name: string) => textOf(region(page, name));
