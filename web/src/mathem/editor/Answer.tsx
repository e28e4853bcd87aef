import type { JSX } from "preact";
import type { MathemEditorView, MathemSolutionView } from "../../engine/protocol";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { screenChanged } from "../../ui/staleInput";
import { useStore } from "../../ui/store";
import { dropRefusedText, editOnce, refusal, unanswered } from "./edit";
import { focusField, isFull, isUntouched } from "./fields";
import { hints, stageOf } from "./wording";
import "./answer.css";

export const workingId = "mathem-working";

/** In threes, to be read aloud. The gaps are only drawn, so that a copy is plain digits. */
function grouped(value: number): JSX.Element[] {
  const groups = String(value).split(Math.abs(value) > 9999 ? /\B(?=(?:\d{3})+$)/ : " ");
  return groups.map((group, index) => <span key={index}>{group}</span>);
}

function Figure({
  label,
  value,
  minor,
}: {
  label: string;
  value: number | null;
  minor?: boolean;
}): JSX.Element {
  return (
    <p class={classes("answer-figure", minor && "answer-minor")}>
      <span class="eyebrow">{label}</span> <strong>{value === null ? "Hangs" : grouped(value)}</strong>{" "}
    </p>
  );
}

function Figures({ solution, stage }: { solution: MathemSolutionView; stage: string }): JSX.Element {
  const { module, manual, agree, candidates, notes, warnings } = solution;
  const [candidate] = candidates;
  return (
    <>
      <Figure label={agree ? stage : `${stage} · module`} value={module} />
      {!agree && <Figure label="Manual" value={manual} minor />}
      {agree && candidate !== undefined && <Figure label="Or else" value={candidate} minor />}
      <p class="answer-remark">{warnings[0] ?? notes[0] ?? <code>{solution.working.line}</code>}</p>
    </>
  );
}

function Waiting({ view }: { view: MathemEditorView }): JSX.Element {
  if (isUntouched(view) && !view.selected && !view.stamp) {
    return (
      <p class="answer-waiting">
        Solves a <i>Keep Talking</i> module. <small>{view.waiting}</small>
      </p>
    );
  }
  return (
    <p class="answer-waiting">
      {view.waiting} {view.mode === "place" && !isFull(view) && <small>{hints.place}</small>}
    </p>
  );
}

function keepBoard(): void {
  screenChanged();
  dropRefusedText();
}

/** The one thing to do while there is no answer. */
function NextStep({ view, refused }: { view: MathemEditorView; refused: boolean }): JSX.Element | null {
  const missing = isFull(view) && view.fields.find((field) => field.missing);
  const offer = (label: string, onClick: () => void): JSX.Element => (
    <Button small kind="primary" onClick={onClick}>
      {label}
    </Button>
  );
  if (refused) return offer("Keep board", keepBoard);
  if (missing) return offer("Fill in", () => focusField(missing.field));
  return isUntouched(view) ? offer("Example", () => editOnce({ type: "example" })) : null;
}

function showWorking(): void {
  document.getElementById(workingId)?.focus();
}

/** Stays at the top of the screen, at one height, so that the board never moves under a finger. */
export function Answer({ view }: { view: MathemEditorView }): JSX.Element {
  const refused = useStore(refusal);
  const solution = refused === undefined ? view.solution : null;
  const busy = useStore(unanswered) > 0;
  const remarked = solution !== null && solution.notes.length + solution.warnings.length > 0;
  return (
    <section
      class={classes(
        "answer",
        solution && "answer-known",
        remarked && "answer-remarked",
        refused && "answer-refused",
      )}
      aria-label="Answer"
    >
      <div class="answer-body" role="status" aria-busy={busy}>
        {solution && <Figures solution={solution} stage={stageOf(view)} />}
        {!solution && (refused ? <p class="answer-waiting">{refused}</p> : <Waiting view={view} />)}
      </div>
      {!solution && <NextStep view={view} refused={refused !== undefined} />}
      {solution && (
        <button type="button" class="answer-more" onClick={showWorking}>
          <Icon name={remarked ? "warning" : "down"} />
          {solution.warnings.length > 0 ? "Check" : "Why"}
        </button>
      )}
    </section>
  );
}
