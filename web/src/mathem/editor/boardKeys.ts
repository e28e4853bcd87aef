import type { MathemEditorView, MathemMode, MathemSpot } from "../../engine/protocol";
import { warn } from "../../saves/useGame";
import type { EditorMove } from "../game";
import { attempt, clickOn, edit, onePass } from "./edit";
import { moveOn } from "./fields";
import { holdKeysUntil } from "./heldKeys";
import { firstCell, focusedSpot, focusSpot, isArrow, neighbour } from "./spots";

export function hasHeaders(mode: MathemMode): boolean {
  return mode === "swap" || mode === "shift";
}

/** In cell-first placing, the keyboard's focus and the selection are one. */
export function isCellFirst({ mode, stamp }: MathemEditorView): boolean {
  return mode === "place" && stamp === null;
}

function step(key: string, focused: MathemSpot | null, view: MathemEditorView): EditorMove {
  const from = isCellFirst(view) ? (view.selected ?? focused) : (focused ?? view.selected);
  const spot = from ? neighbour(from, key, hasHeaders(view.mode)) : firstCell;
  focusSpot(spot);
  return isCellFirst(view) ? { type: "click", spot } : { type: "view" };
}

/** What the arrow keys, Space and Enter do on the board, or when nothing has the focus. */
export function boardAction({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  if (isArrow(key)) return () => edit((view) => step(key, focusedSpot(), view));
  if (key !== " " && key !== "Enter") return undefined;
  const choose = (view: MathemEditorView): EditorMove => {
    const spot = focusedSpot();
    const meansWhite = spot === null || (isCellFirst(view) && view.selected !== null);
    return meansWhite ? { type: "key", key, stay: onePass.value } : clickOn(spot, shiftKey)();
  };
  if (key === " ") return () => edit(choose);
  return () => holdKeysUntil(attempt(choose).then((view) => view.done && moveOn(view), warn));
}
