import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { EditorView } from "../protocol";
import { attempt } from "./edit";
import { literalTyping } from "./Field";
import { isFull, moveOn } from "./fields";
import { useDraft } from "./useDraft";

/** The grid as text. Typing over it replaces the board, key by key. */
export function TypedBoard({ view }: { view: EditorView }): JSX.Element {
  const id = useId();
  const untouched = view.cells.every(({ colour, face }) => face === null && colour === "W");
  const draft = useDraft(untouched ? "" : view.text.trimEnd(), (text) => attempt({ type: "board", text }));
  return (
    <div class="input-group input-notation">
      <div class="input-head">
        <label for={id}>Board as text</label>
      </div>
      <textarea
        {...literalTyping}
        id={id}
        name="board"
        class="field"
        rows={4}
        placeholder="Type or paste: g0gcb+…"
        value={draft.text}
        aria-invalid={draft.refusal !== undefined}
        aria-describedby={`${id}-problem`}
        onInput={(event) => draft.type(event.currentTarget.value)}
        onKeyDown={(event) => {
          // Until the board is full, Enter ends a row.
          if (event.key !== "Enter" || !isFull(view) || draft.refusal !== undefined) return;
          event.preventDefault();
          moveOn(event.currentTarget, view);
        }}
        onBlur={draft.finish}
      />
      <p id={`${id}-problem`} class="input-problem" aria-live="polite">
        {draft.refusal}
      </p>
    </div>
  );
}
