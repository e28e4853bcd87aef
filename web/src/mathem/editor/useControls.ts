import { useLayoutEffect } from "preact/hooks";
import type { MathemEditorView } from "../../engine/protocol";
import { useClicksLeaveNoFocus } from "../../ui/useClicksLeaveNoFocus";
import { useHotkeys } from "../../ui/useHotkeys";
import { boardAction } from "./boardKeys";
import { edit, onePass, reverse } from "./edit";
import { focusField } from "./fields";
import { isArrow } from "./spots";

const letters: Record<string, (view: MathemEditorView) => void> = {
  t: () => focusField("board"),
  m: () => focusField("shuffles"),
  e: ({ fields }) => focusField(fields.find(({ missing }) => missing)?.field ?? "serial"),
  r: () => reverse(),
  backspace: () => edit({ type: "undo" }),
};

/** What a key does, if it is ours. */
function actionFor(event: KeyboardEvent, view: MathemEditorView): (() => void) | undefined {
  const { key, shiftKey } = event;
  const letter = key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (letter !== "z" && letter !== "y") return undefined;
    return () => edit({ type: letter === "z" && !shiftKey ? "undo" : "redo" });
  }
  if (letter in letters) return () => letters[letter]?.(view);
  if (/^(\S|Escape)$/.test(key)) return () => edit({ type: "key", key, stay: onePass.value });
  // A button needs Space and Enter for itself, but has no use for the arrows.
  const boardsTurn = isArrow(key) ? "body, button, a" : "body, .board > *";
  return event.target instanceof Element && event.target.matches(boardsTurn) ? boardAction(event) : undefined;
}

function onClick({ target }: MouseEvent): void {
  const foreground = "button, a, input, textarea, label, dialog, .board, .palette";
  // The mode that is already chosen sends no move of its own, yet choosing it again should start afresh.
  if (target instanceof Element && (target.matches(".editor-modes input") || !target.closest(foreground)))
    edit({ type: "deselect" });
}

function leaveField({ key, target }: KeyboardEvent): void {
  if (key === "Escape" && target instanceof HTMLElement && target.matches(".field, .editor-working"))
    target.blur();
}

/** The keys of the whole page, and clicks on its background. */
export function useControls(view: MathemEditorView, onHelp: () => void): void {
  useClicksLeaveNoFocus();
  useHotkeys((event) => {
    const action = event.key === "?" ? onHelp : actionFor(event, view);
    if (action) event.preventDefault();
    action?.();
  });

  useLayoutEffect(() => {
    const leaving = new AbortController();
    addEventListener("click", onClick, { signal: leaving.signal });
    addEventListener("keydown", leaveField, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
}
