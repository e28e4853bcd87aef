import { defineGame, randomSeed, warn } from "../saves/useGame";
import { confirm } from "../ui/confirm";
import { localDate } from "../ui/dates";
import { notify } from "../ui/notices";
import type { Move, PlateMethods, View } from "./protocol";

declare module "../engine/methods" {
  interface Methods extends PlateMethods {}
}

export const plates = defineGame({
  name: "plates",
  method: "plate.play",
  look: (): Move => ({ type: "look" }),
  context: () => ({ today: localDate(), seed: randomSeed() }),
});

export function isDailyWaiting({ days }: View, today: string): boolean {
  return !days.some(({ date }) => date === today);
}

/** Plays a move, asking first if it would end a streak. Resolves to undefined if the player thinks better of it. */
export async function attempt(move: Move): Promise<View | undefined> {
  let view = await plates.saved.play(move);
  if (view.confirm) {
    const question = { title: "End your streak?", text: view.confirm, yes: "End streak", no: "Keep playing" };
    if (!(await confirm(question))) return undefined;
    view = await plates.saved.play({ ...move, confirm: true });
  }
  if (view.notice) notify({ text: view.notice });
  return view;
}

/** The same, with a refusal shown as a notice. */
export function play(move: Move): Promise<View | undefined> {
  return attempt(move).catch(warn);
}
