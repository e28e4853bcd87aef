import { preference } from "../../saves/preference";
import { warn } from "../../saves/useGame";
import { announce } from "../../ui/notices";
import { Store } from "../../ui/store";
import { editor } from "../game";
import type { EditorMove, EditorView } from "../protocol";
import { playSound } from "../sounds";

/** Whether a plain click does what the right button would: the way to right-click without a mouse. */
export const reversed = new Store(false);

/** Whether a colour waits for its face, so that a board is entered as the defuser reads it. */
export const onePass = preference("mathem-one-pass", false, (value) => typeof value === "boolean");

/** How many moves the engine has yet to answer. Until it has, the answer on show may be out of date. */
export const unanswered = new Store(0);

/** How often the board has been cleared. The fields for typing start afresh each time, refused text and all. */
export const clearings = new Store(0);

/** Fingers can outrun the engine, so a move that depends on the view is chosen only when its turn comes. */
type Intent = EditorMove | ((view: EditorView) => EditorMove);

let lastTurn: Promise<unknown> = Promise.resolve();

function play(intent: Intent): Promise<EditorView> {
  if (typeof intent !== "function") return editor.saved.play(intent);
  const view = editor.saved.view.value;
  return editor.saved.play(view ? intent(view) : { type: "view" });
}

/** Makes a move, and rejects if the engine refuses it. */
export async function attempt(intent: Intent): Promise<EditorView> {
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
