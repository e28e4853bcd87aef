import { messageOf } from "../../engine/errors";
import type { MathemEditorView, MathemSpot } from "../../engine/protocol";
import { preference } from "../../saves/preference";
import { warn } from "../../saves/useGame";
import { announce } from "../../ui/notices";
import { playSound } from "../../ui/sounds";
import { screenChanged } from "../../ui/staleInput";
import { Store } from "../../ui/store";
import { type EditorMove, editor } from "../game";

/** Whether a plain click does what the right button would: the way to right-click without a mouse. */
export const reversed = new Store(false);

/** Whether a colour waits for its face, so that a board is entered as the defuser reads it. */
export const onePass = preference("mathem-one-pass", false);

/** How many moves the engine has yet to answer. Until it has, the answer on show may be out of date. */
export const unanswered = new Store(0);

/** How often the board has been cleared. The fields for typing start afresh each time, refused text and all. */
export const clearings = new Store(0);

/** Why the last board or shuffles given as text were refused. The answer to the board before must not pass for theirs. */
export const refusal = new Store<string | undefined>(undefined);

/** Fingers can outrun the engine, so a move that depends on the view is chosen only when its turn comes. */
type Intent = EditorMove | ((view: MathemEditorView) => EditorMove);

let lastTurn: Promise<unknown> = Promise.resolve();

async function play(intent: Intent): Promise<MathemEditorView> {
  const before = editor.saved.view.value;
  const move: EditorMove = typeof intent !== "function" ? intent : before ? intent(before) : { type: "view" };
  const setsTiles = move.type === "board" || move.type === "shuffle" || move.type === "open";
  try {
    const view = await editor.saved.play(move);
    if (view.mode !== before?.mode) reversed.set(false);
    if (setsTiles || view.text !== before?.text) refusal.set(undefined);
    return view;
  } catch (error) {
    if (setsTiles) refusal.set(messageOf(error));
    throw error;
  }
}

/** Makes a move, and rejects if the engine refuses it. */
export async function attempt(intent: Intent): Promise<MathemEditorView> {
  unanswered.set(unanswered.value + 1);
  const turn = lastTurn.then(() => play(intent));
  lastTurn = turn.catch(() => undefined).then(() => unanswered.set(unanswered.value - 1));
  const view = await turn;
  if (view.sound) playSound(view.sound);
  return view;
}

/** Makes a move, and shows why if it fails. */
export function edit(intent: Intent, done?: string): void {
  attempt(intent).then(() => done && announce(done), warn);
}

/** For a button whose second tap would do harm, or land on what takes its place. */
export function editOnce(move: EditorMove, done?: string): void {
  screenChanged();
  edit(move, done);
}

/** A click that completes a swap or a rotation must not, if doubled, begin the next. */
export function clickOn(spot: MathemSpot, otherButton: boolean): () => EditorMove {
  const view = editor.saved.view.value;
  if (view?.selected && view.mode !== "place") screenChanged();
  return () => ({ type: "click", spot, reverse: otherButton !== reversed.value });
}

/** It waits its turn among the moves, since one that changes the mode undoes it. Without `way`, it toggles. */
export function reverse(way?: boolean): void {
  lastTurn = lastTurn.then(() => reversed.set(way ?? !reversed.value));
}

/** Empties the fields of refused text, and shows the answer to the board as it is. */
export function dropRefusedText(): void {
  clearings.set(clearings.value + 1);
  refusal.set(undefined);
}

/** Resolves once the engine has answered every move so far. */
export async function caughtUp(): Promise<MathemEditorView | undefined> {
  await lastTurn;
  return editor.saved.view.value;
}
