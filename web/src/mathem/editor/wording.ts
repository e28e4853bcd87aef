import type { MathemEditorView, MathemMode } from "../../engine/protocol";
import { formatDate, localDate } from "../../ui/dates";

export const shufflesInStage = 5;

export const hints: Record<MathemMode, string> = {
  place: "Pick a cell, then tiles; or a tile, then cells.",
  swap: "Pick two cells, two rows or two columns.",
  shift: "Pick a header, or swipe. Right-click or hold to reverse.",
  rotate: "Pick opposite corners. Right-click or hold to reverse.",
};

/**
 * Until all the shuffles are in, an answer is not yet stage 2's, and must not pass for it.
 * The time is only our guess at the module's, so an answer that rests on it says so.
 */
export function stageOf({ stage, shuffles: { length }, times, time_needed_by }: MathemEditorView): string {
  if (stage === 2 && length !== shufflesInStage) return `Shuffle ${length} of ${shufflesInStage}`;
  const [date, clock] = times[stage - 1]?.split("T") ?? [];
  if (!date || time_needed_by.length === 0) return `Stage ${stage}`;
  const day = date === localDate() ? "" : `, ${formatDate(date, { day: "numeric", month: "short" })}`;
  return `Stage ${stage} at ${clock}${day}`;
}
