import type { EditorView, Mode } from "../protocol";

export const shufflesInStage = 5;

export const hints: Record<Mode, string> = {
  place: "Pick a cell, then tiles; or a tile, then cells.",
  swap: "Pick two cells, two rows or two columns.",
  shift: "Pick a header, or swipe. Right-click or hold to reverse.",
  rotate: "Pick opposite corners. Right-click or hold to reverse.",
};

/** Until all the shuffles are in, an answer is not yet stage 2's, and must not pass for it. */
export function stageOf({ stage, shuffles: { length } }: EditorView): string {
  return stage === 1 || length === shufflesInStage
    ? `Stage ${stage}`
    : `Shuffle ${length} of ${shufflesInStage}`;
}
