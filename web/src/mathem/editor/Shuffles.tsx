import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors";
import type { MathemEditorView, MathemMode, MathemShuffleView } from "../../engine/protocol";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { useStore } from "../../ui/store";
import { attempt, clearings, edit, reverse, reversed } from "./edit";
import { literalTyping } from "./Field";
import { hints, shufflesInStage } from "./wording";
import "./shuffles.css";

const directions: Partial<Record<MathemMode, [forwards: string, backwards: string]>> = {
  shift: ["Right or down", "Left or up"],
  rotate: ["Clockwise", "Anticlockwise"],
};

function Direction({ view: { mode, selected } }: { view: MathemEditorView }): JSX.Element {
  const value = useStore(reversed);
  const options = directions[mode]?.map((label, index) => ({ value: index === 1, label }));
  return (
    <div class="shuffles-direction">
      <p class="muted">{hints[mode]}</p>
      {options && (
        <Segmented label="Direction" options={options} value={value} onChange={(way) => reverse(way)} />
      )}
      {mode === "rotate" && (
        <Button small disabled={selected === null} onClick={() => edit({ type: "deselect" })}>
          New corner
        </Button>
      )}
    </div>
  );
}

function Made({ shuffles }: { shuffles: MathemShuffleView[] }): JSX.Element {
  return (
    <ol class="shuffles-made" aria-label="Shuffles so far">
      {shuffles.map(({ text, short }, index) => (
        <li key={index} title={text}>
          <span aria-hidden="true">{short}</span>
          <span class="visually-hidden">{text}</span>
        </li>
      ))}
      {Array.from({ length: Math.max(0, shufflesInStage - shuffles.length) }, (_, index) => (
        <li key={`to come ${index}`} class="shuffles-slot" aria-hidden="true" />
      ))}
    </ol>
  );
}

function TypedShuffles(): JSX.Element {
  const id = useId();
  const [refusal, setRefusal] = useState<string>();
  // The field empties at once, since the next shuffle may be typed before the engine answers.
  const apply = (input: HTMLInputElement): void => {
    const text = input.value;
    input.value = "";
    setRefusal(undefined);
    attempt({ type: "shuffle", text }).catch((error: unknown) => {
      input.value = `${text} ${input.value}`.trim();
      setRefusal(messageOf(error));
    });
  };
  return (
    <div class="input-group input-notation">
      <input
        {...literalTyping}
        autocapitalize="none"
        name="shuffles"
        class="field"
        enterkeyhint="go"
        placeholder="Type: r24 c2u a3d4cw ⏎"
        aria-label="Shuffles as text"
        aria-invalid={refusal !== undefined}
        aria-describedby={id}
        onKeyDown={(event) => event.key === "Enter" && apply(event.currentTarget)}
      />
      <p id={id} class="input-problem" aria-live="polite">
        {refusal}
      </p>
    </div>
  );
}

/** Stage 2: which way a click turns, the shuffles so far, and the way back. */
export function Shuffles({ view }: { view: MathemEditorView }): JSX.Element {
  const unshuffled = view.stage === 1;
  return (
    <section class="stack shuffles" aria-label="Shuffles">
      <Direction view={view} />
      <Made shuffles={view.shuffles} />
      <TypedShuffles key={useStore(clearings)} />
      <div class="editor-buttons">
        <Button small icon="undo" disabled={unshuffled} onClick={() => edit({ type: "back" })}>
          Back to first board
        </Button>
        <Button small disabled={unshuffled} onClick={() => edit({ type: "adopt" })}>
          Make this the first
        </Button>
      </div>
    </section>
  );
}
