import type { JSX } from "preact";
import type { MathemRunView, MathemSolutionView, MathemVariableView } from "../engine/protocol";
import { partsOf } from "./rules";
import { Tile } from "./tiles/Tile";
import "./working.css";

function VariableRow({
  variable: { place, tile, value, why },
}: {
  variable: MathemVariableView;
}): JSX.Element {
  const { colour, face } = partsOf(tile);
  return (
    <li>
      <Tile face={face} colour={colour} />
      <strong>
        {face} = {value ?? "?"}
      </strong>
      <span>
        <b>{place}</b> {why}
      </span>
    </li>
  );
}

function Steps({ title, run }: { title: string; run: MathemRunView }): JSX.Element {
  return (
    <div>
      <p class="eyebrow">{title}</p>
      <ol class="working-steps ruled">
        {run.steps.map(({ left, operator, name, right, result }, index) => (
          <li key={index}>
            <code>
              {left} <b>{operator}</b> {right} {result === null ? "hangs" : `= ${result}`}
            </code>
            <span class="muted">{name}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

interface WorkingProps {
  solution: MathemSolutionView;
  /** Leaves out what the real module does differently. */
  manualOnly?: boolean;
}

/** Each variable's value, the board as one line, and each step. */
export function Working({ solution: { working, agree }, manualOnly }: WorkingProps): JSX.Element {
  return (
    <div class="stack working">
      <ul class="working-variables">
        {working.variables.map((variable) => (
          <VariableRow key={variable.cell} variable={variable} />
        ))}
      </ul>
      <code class="working-line">{working.line}</code>
      {agree || manualOnly ? (
        <Steps title="Steps" run={working.manual} />
      ) : (
        <>
          <Steps title="The module’s steps" run={working.module} />
          <Steps title="The manual’s steps" run={working.manual} />
        </>
      )}
    </div>
  );
}

export function Remarks({ sentences }: { sentences: string[] }): JSX.Element | null {
  if (sentences.length === 0) return null;
  return (
    <ul class="remarks">
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
