import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PlatesKeyboard, PlayFeedback } from "../../engine/protocol";
import { AnswerButton, HintButton, SkipButton } from "../../play/Actions";
import type { Scene } from "../../play/game";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { prefersStillness } from "../../ui/motion";
import { announce, notify } from "../../ui/notices";
import { useStore } from "../../ui/store";
import { Advice, type Remark } from "./Advice";
import type { Reading } from "./draft";
import { Entry } from "./Entry";
import { Key, Keypad } from "./Keypad";
import { type TypingMethod, useDraft } from "./useDraft";

const shake: Keyframe[] = [0, -6, 6, -4, 4, 0].map((x) => ({ translate: `${x}px` }));

interface WorkbenchProps {
  scene: Scene<{ typing: PlatesKeyboard; hints: string[]; hints_left: number }>;
  method: TypingMethod;
  /** Whatever else a verdict depends on. */
  terms: string;
  /** What a screen reader is told as it appears, and what is said until there is a remark or a hint. */
  announcement: string;
  aim: string | JSX.Element | ((text: string) => string);
  hintTitle: string;
  /** For a target, the answer has no = sign. */
  hasTarget?: boolean;
  /** Symbols and tools whose keys are not drawn, and "Move" for the caret's. */
  hiddenKeys?: readonly string[];
  /** In place of Skip. */
  exit?: JSX.Element;
  stage(spent: readonly boolean[] | undefined): ComponentChildren;
  readout(reading: Reading | undefined): ComponentChildren;
}

/** Where an answer is written from some digits: the entry, what the game says of it, and the keypad. */
export function Workbench({ scene, aim, hiddenKeys = [], ...props }: WorkbenchProps): JSX.Element {
  const { game, board } = scene;
  const draft = useDraft(scene, props.method);
  const state = useStore(draft.state);
  const { text, reading, error } = state;
  const slate = useRef<HTMLDivElement>(null);
  const [judged, setJudged] = useState<{ text: string; context: string; feedback: PlayFeedback }>();

  // A verdict stands until the answer, the terms or the hints change.
  const context = `${props.terms} ${board.hints.length}`;
  const latestContext = useRef(context);
  latestContext.current = context;
  const feedback = judged?.text === text && judged.context === context ? judged.feedback : undefined;
  const slips = [reading?.problem ?? [], reading?.off ?? []].flat();
  const slip = error ?? reading?.refused ?? slips[0]?.message;
  let remark: Remark | undefined = slip ? { text: slip, isFault: true } : undefined;
  if (feedback) remark = { text: feedback.message, isFault: ["wrong", "illegal"].includes(feedback.outcome) };

  useEffect(() => announce(props.announcement), []);
  useEffect(() => {
    if (slip) announce(slip);
  }, [slip]);

  useEffect(() => {
    if (reading?.balanced) announce("The sides balance.");
  }, [reading?.balanced]);

  const submit = async (): Promise<void> => {
    const answer = await draft.settled();
    const verdict = (await game.play({ type: "submit", text: answer }))?.view.feedback;
    if (!verdict || verdict.outcome === "solved") return;
    if (verdict.outcome === "noted") return notify({ text: verdict.message });
    announce(verdict.message);
    // A hint or a change of mode may have gone just ahead of it.
    setJudged({ text: answer, context: latestContext.current, feedback: verdict });
    if (!prefersStillness() && verdict.outcome !== "undecided") slate.current?.animate(shake, 300);
  };

  const hint = async (): Promise<void> => {
    const hints = (await game.play({ type: "hint" }))?.board.hints;
    if (hints) announce(`Hint ${hints.length}: ${hints.at(-1)}`);
  };

  return (
    <>
      {props.stage(reading?.spent)}
      <div class="slate" ref={slate}>
        <Entry
          label={props.hasTarget ? "Your answer" : "Your equation"}
          draft={draft}
          state={state}
          faults={feedback?.place ? [feedback.place] : slips}
          onSubmit={submit}
        />
        {props.readout(reading)}
      </div>
      <Advice
        game={game.name}
        aim={typeof aim === "function" ? aim(text) : aim}
        hints={board.hints}
        remark={remark}
      />
      <Keypad
        draft={draft}
        rules={board.typing}
        hidden={props.hasTarget ? [...hiddenKeys, "="] : hiddenKeys}
        spent={reading?.spent ?? []}
      >
        <div class="keypad-row keypad-actions">
          <HintButton
            {...scene}
            title={props.hintTitle}
            detail={board.hints_left}
            spent={board.hints_left === 0}
            onHint={hint}
          />
          <AnswerButton {...scene} />
          {props.exit ?? <SkipButton {...scene} />}
          {!hiddenKeys.includes("Move") && (
            <>
              <Key name="Move left" onPress={() => draft.step(-1)}>
                <Icon name="left" />
              </Key>
              <Key name="Move right" onPress={() => draft.step(1)}>
                <Icon name="right" />
              </Key>
            </>
          )}
          <Button kind="primary" onClick={submit}>
            Check
          </Button>
        </div>
      </Keypad>
    </>
  );
}
