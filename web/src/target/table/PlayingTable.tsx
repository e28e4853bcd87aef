import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PlayFeedback } from "../../engine/protocol";
import { HintButton } from "../../play/Actions";
import type { Scene } from "../../play/game";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { HowToPlay } from "../../ui/HowToPlay";
import { Note, type Tone } from "../../ui/Note";
import { announce } from "../../ui/notices";
import { useHotkeys } from "../../ui/useHotkeys";
import { OperatorKeys, operatorFaces } from "../operators";
import { Steps } from "../Steps";
import { asDealt, Cards, cardKeys } from "./Cards";
import { promptFor } from "./prompt";
import { TypedAnswer } from "./TypedAnswer";
import { type Joining, type Table, useJoining } from "./useJoining";
import "./table.css";

const tones: Record<PlayFeedback["outcome"], Tone> = {
  solved: "good",
  noted: "good",
  retry: "retry",
  wrong: "fault",
  illegal: "fault",
  undecided: "retry",
  refused: "fault",
};

function actionOf(key: string, table: Table, joining: Joining): (() => void) | undefined {
  const operator = table.operators.find((each) => operatorFaces[each].keys.includes(key));
  if (operator) return () => joining.tapOperator(operator);
  if (key.length === 1 && cardKeys.includes(key)) return () => joining.tapCard(cardKeys.indexOf(key));
  if (key === "z" || key === "backspace") return () => joining.play({ type: "undo" });
  if (key === "?") return () => joining.play({ type: "hint" });
  return key === "escape" ? joining.clear : undefined;
}

interface BaizeProps {
  look: "cards" | "tiles";
  /** Shown above the cards. */
  goal: ComponentChildren;
}

/** The cards as they were dealt, only to be looked at. */
export function DealtTable({
  numbers,
  look,
  goal,
  celebrating,
}: BaizeProps & { numbers: number[]; celebrating?: boolean }): JSX.Element {
  return (
    <div class={`baize baize-${look} baize-over`}>
      {goal}
      <Cards table={asDealt(numbers)} look={look} />
      {celebrating && <Confetti />}
    </div>
  );
}

interface PlayingTableProps extends Scene<Table>, BaizeProps {
  aim: string;
  hintCost?: string;
  /** More buttons, after Undo and Hint. */
  children: ComponentChildren;
}

/** Everything for working on a hand, by tapping or typing. */
export function PlayingTable({
  look,
  goal,
  aim,
  hintCost,
  children,
  ...scene
}: PlayingTableProps): JSX.Element {
  const { game, view, board: table } = scene;
  const joining = useJoining(scene);
  const input = useRef<HTMLInputElement>(null);
  const { hint, steps } = table;
  const { feedback } = view;
  const remark = feedback?.message ?? hint?.text;
  // A hint stays while it is being followed.
  const prompt = hint ? undefined : promptFor(table, joining);
  const isDeadEnd = steps.length > 0 && table.slots.filter(Boolean).length === 1;

  useHotkeys((event) => {
    const key = event.key.toLowerCase();
    if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z")) return;
    // Moving the focus now sends this very key to the field.
    if (/^[\d(]$/.test(key)) return input.current?.focus();
    const action = actionOf(key, table, joining);
    if (action) event.preventDefault();
    action?.();
  });

  useEffect(() => {
    const cards = table.slots.flatMap((card) => card?.text ?? []).join(", ");
    const step = steps.at(-1);
    announce([step && `${step}.`, remark, `On the table: ${cards}`].filter(Boolean).join(" "));
  }, [steps.length, remark]);

  return (
    <>
      <div class={`baize baize-${look}`}>
        {goal}
        <Cards table={table} joining={joining} look={look} />
        <Steps steps={steps} />
      </div>
      <div class="table-controls">
        {remark && !prompt ? (
          <Note key={remark} tone={feedback ? tones[feedback.outcome] : "hints"}>
            {remark}
          </Note>
        ) : (
          <Note tone="aim">
            {prompt ? (
              <b>{prompt}</b>
            ) : (
              <>
                {(game.hasPoints && view.caveat) || aim}{" "}
                {view.remaining === null && <HowToPlay game={game.name} />}
              </>
            )}
          </Note>
        )}
        {feedback && hint && <Note tone="hints">{hint.text}</Note>}
        {isDeadEnd ? (
          <Button
            class="table-restart"
            icon="anticlockwise"
            onClick={() => joining.play({ type: "restart" })}
          >
            Start again
          </Button>
        ) : (
          <OperatorKeys
            label="Operators"
            offered={table.operators}
            pressed={[joining.operator]}
            onPress={joining.tapOperator}
          />
        )}
        <TypedAnswer table={table} draft={view.draft} play={joining.play} input={input} />
        <div class="table-actions">
          <Button
            kind="quiet"
            icon="undo"
            title="Z"
            disabled={steps.length === 0}
            onClick={() => joining.play({ type: "undo" })}
          >
            Undo
          </Button>
          <HintButton {...scene} title="?" detail={hintCost} onHint={() => joining.play({ type: "hint" })} />
          {children}
        </div>
      </div>
    </>
  );
}
