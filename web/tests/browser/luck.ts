import { createHash } from "node:crypto";
import type { BrowserContext } from "playwright-core";
import { expect } from "vitest";

/** How many each test has opened. */
const profiles = new Map<string, number>();

function drawFrom(start: number): void {
  let state = start;
  const draw = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state;
  };
  Math.random = () => draw() / 2 ** 32;
  crypto.getRandomValues = (numbers) => Object.assign(numbers, Array.from(numbers, draw));
}

/** Each message to a worker takes up to `mostMs` longer, and they keep their order. */
function lagWorkers(mostMs: number): void {
  const [post, wait] = [Worker.prototype.postMessage, setTimeout];
  let sent = Promise.resolve();
  let count = 0;
  Worker.prototype.postMessage = function (message) {
    const ms = (++count * 37) % mostMs;
    sent = sent.then(() => new Promise((go) => wait(go, ms))).then(() => post.call(this, message));
  };
}

/**
 * Makes a profile draw the same seeds on every run; set RECKON_LUCK to try others. Each profile has its own, so
 * that two of them agree on a deal only when a link says so.
 */
export async function fixLuck(context: BrowserContext): Promise<void> {
  const test = expect.getState().currentTestName;
  const earlier = profiles.get(test) ?? 0;
  profiles.set(test, earlier + 1);
  const name = [process.env.RECKON_LUCK, test, earlier].join("/");
  await context.addInitScript(drawFrom, createHash("sha256").update(name).digest().readUInt32LE());
  if (process.env.RECKON_LAG) await context.addInitScript(lagWorkers, Number(process.env.RECKON_LAG));
}
