import type { EditorView } from "../protocol";

export function isFull({ cells }: EditorView): boolean {
  return cells.every(({ face }) => face !== null);
}

/** Goes to a field by its name, ready to type over it. */
export function focusField(name: string): void {
  const field = document.querySelector<HTMLInputElement | HTMLTextAreaElement>(`.field[name="${name}"]`);
  field?.focus();
  field?.select();
}

/** Leaves a field for the next one that the board is waiting for, or else for the page. */
export function moveOn(from: HTMLInputElement | HTMLTextAreaElement, view: EditorView): void {
  const next = view.fields.find(({ field, missing }) => missing && field !== from.name);
  if (next) {
    focusField(next.field);
    return;
  }
  from.blur();
  // The shuffles come next, and on a phone the board is a screen away.
  if (isFull(view)) scrollTo(0, 0);
}
