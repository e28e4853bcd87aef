import type { EditorView, Mode } from "../protocol";

export const shufflesInStage = 5;

export const hints: Record<Mode, string> = {
  place: "Pick a cell, then tiles; or a tile, then cells.",
  swap: "Pick two cells, two rows or two columns.",
  shift: "Pick a header, or swipe. Right-click or hold to reverse.",
  rotate: "Pick opposite corners. Right-click or hold to reverse.",
};

/**
 * Until all the shuffles are in, an answer is not yet stage 2's, and must not pass for it.
 * The time is only our guess at the module's, so an answer that rests on it says so.
 */
export function stageOf({ stage, shuffles: { length }, times, time_needed_by }: EditorView): string {
  if (stage === 2 && length !== shufflesInStage) return `Shuffle ${length} of ${shufflesInStage}`;
  const clock = time_needed_by.length > 0 && times[stage - 1]?.split("T")[1];
  return clock ? `Stage ${stage} at ${clock}` : `Stage ${stage}`;
}
