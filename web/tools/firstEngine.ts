import { readFile, writeFile } from "node:fs/promises";
import type { Plugin } from "vite";
import { engineOf, instantiate, type NativeEngine } from "../src/engine/native";
import { guidedLink } from "../src/plates/guide";
import { recording, trap, wasCalled, withBodies } from "./wasmBodies";

const folder = new URL("../src/engine/wasm/", import.meta.url);
const today = "2026-03-14";
const links = [
  {},
  guidedLink,
  { plate: "9300" },
  { plate: "0307" },
  { plate: "0449", mode: "restricted" },
  { daily: today, plate: "1372" },
  { seed: "Room 7", level: "easy", count: "20", hints: "0" },
  { seed: "maple", count: "12", tools: "sqrt,factorial", answers: "0", class: "1" },
];
/** Roots would add 8 kB, and few players open with one. */
const keys = ["", ..."+−×÷=()*-/!^ "];

/** Every way to begin with two signs among the digits, and the guided plate's answer. */
function draftsOn([a, b, c, d]: string): string[] {
  const starts = ["", a, `${a}${b}=`].flatMap((start) => keys.map((key) => start + key));
  const drafts = starts.flatMap((start) => keys.map((key) => `${start}${start.includes(b) ? c : b}${key}`));
  return [...starts, ...drafts, `${a}${b}${c}${d}(`, `${a}${b}=${c}×${d}`, `${a}−(${b}+${c})=${d}`];
}

function rehearse(engine: NativeEngine): void {
  const call = (method: string, params: object) => {
    const { result, error } = JSON.parse(engine(JSON.stringify({ method, params })));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
  let now = Date.parse(today);
  for (const link of links) {
    const play = (move: object, last = undefined) => {
      now += 1234;
      return call("plate.play", {
        move,
        state: last?.state,
        screen: last?.view.screen,
        today,
        now,
        luck: "1x9k2z04tq7b3",
      });
    };
    let turn = play({ type: "look" }, play({ type: "open", link }));
    const { typing } = turn.board;
    for (const draft of draftsOn(typing.plate)) {
      const { text } = call("plate.type", {
        ...typing,
        text: draft,
        caret: draft.length,
        previous: draft.slice(0, -1),
      });
      turn = play({ type: "draft", text }, turn);
    }
  }
}

/**
 * Cuts an engine of Plates down to the functions that the first seconds of a visit call, by rehearsing those
 * seconds on a copy that records each call. Any other function traps. Calls are pure, so the page then makes that
 * call again on the whole engine, which it fetches soon in any case.
 */
export function firstEngine(): Plugin {
  return {
    name: "reckon:first-engine",
    apply: (_, { mode }) => mode !== "test",
    async buildStart(): Promise<void> {
      const uncut = await readFile(new URL("uncut/first_plate.wasm", folder));
      const instance = await instantiate(await WebAssembly.compile(withBodies(uncut, recording)));
      rehearse(engineOf(instance));
      const memory = instance.exports.memory as WebAssembly.Memory;
      const cut = withBodies(uncut, (body, index) => (wasCalled(memory, index) ? body : trap));
      await writeFile(new URL("first_plate.wasm", folder), cut);
    },
  };
}
