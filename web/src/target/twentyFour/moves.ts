import { playMindingStreak } from "../../saves/streak";
import { warn } from "../../saves/useGame";
import { twentyFour } from "../games";
import type { Move, View } from "../protocol";

export function attempt(move: Move): Promise<View | undefined> {
  return playMindingStreak(twentyFour, move);
}

/** The same, with a refusal shown as a notice. */
export function play(move: Move): Promise<View | undefined> {
  return attempt(move).catch(warn);
}
