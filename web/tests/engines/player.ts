import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import type { Driver } from "./drivers";

/** Runs in the page: the middle of a control, once nothing lies over it. */
function spotOf(name: string): [number, number] | null {
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const control = ["button:enabled", "a, .button, label, input, textarea"]
    .flatMap((kinds) => [...layer.querySelectorAll(kinds)])
    .find(
      (each) =>
        [each.ariaLabel, each.textContent.trim(), each.name].includes(name) &&
        each.ariaPressed !== "true" &&
        !each.disabled &&
        each.checkVisibility(),
    );
  if (!control || layer.getAnimations?.({ subtree: false }).some((each) => each.effect.target === layer))
    return null;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return control.contains(document.elementFromPoint(...spot)) ? spot : null;
}

/** Uses the site with a real pointer and real keys, in any browser. */
export class Player {
  private visits = 0;

  constructor(
    readonly driver: Driver,
    private readonly name: string,
    private readonly site: string,
  ) {}

  /** Loads the page anew, as a later visit does: by a link with a tracking parameter. */
  async open(route: string): Promise<void> {
    const search = `?visit=${++this.visits}`;
    await this.driver.goto(this.site + search + route);
    await expect
      .poll(() => this.driver.run(() => document.querySelector("main") && location.search))
      .toBe(search);
  }

  sees(text: string | RegExp): Promise<void> {
    const seen = () => this.driver.run(() => document.body.textContent);
    return expect.poll(seen).toMatch(text);
  }

  async press(...names: string[]): Promise<void> {
    for (const name of names) {
      let spot: [number, number];
      const find = async () => {
        spot = await this.driver.run(spotOf, name);
        return spot;
      };
      await expect.poll(find, { message: `Nothing to press called ${name}` }).not.toBeNull();
      await this.driver.click(...spot);
    }
  }

  /** Checks that nothing runs off the side, and leaves a picture in RECKON_SHOTS if that is set. */
  async looksAt(page: string): Promise<void> {
    const overhang = () => document.querySelector("#app").scrollWidth - innerWidth;
    await expect.poll(() => this.driver.run(overhang), { message: page }).toBeLessThanOrEqual(0);
    const folder = process.env.RECKON_SHOTS;
    if (!folder) return;
    await this.driver.run(() => new Promise((resolve) => setTimeout(resolve, 1500)));
    await writeFile(join(folder, `${this.name}-${page}.png`), await this.driver.screenshot());
  }
}
