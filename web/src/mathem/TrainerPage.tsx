import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MathemTrainerView } from "../engine/protocol";
import { ScoreButton } from "../play/Score";
import { randomSeed, useGame } from "../saves/useGame";
import { textIn, useLink } from "../shell/links";
import { Page } from "../shell/Page";
import { useAddress } from "../shell/router";
import { Button, IconButton } from "../ui/Button";
import { Segmented } from "../ui/Segmented";
import { playSound } from "../ui/sounds";
import { useStore } from "../ui/store";
import { useClicksLeaveNoFocus } from "../ui/useClicksLeaveNoFocus";
import { useHotkeys } from "../ui/useHotkeys";
import { type TrainerMove, trainer } from "./game";
import { Loaded } from "./Loaded";
import { RuleTables, RuleTablesDialog } from "./RuleTables";
import { Casing } from "./trainer/Casing";
import { Miss } from "./trainer/Miss";
import { Module } from "./trainer/Module";
import { sound, speed, speeds } from "./trainer/options";
import { Settings } from "./trainer/Settings";
import { Statistics } from "./trainer/Statistics";
import { Prompt, Status } from "./trainer/Status";
import { secondsOn } from "./trainer/Stopwatch";
import { useScene } from "./trainer/useScene";
import "./trainer/trainer.css";

const title = "Trainer";
const speedOptions = speeds.map((value) => ({ value, label: `${value}×` }));

interface TrainerProps {
  view: MathemTrainerView;
  press(move: TrainerMove): void;
}

function moveFor(
  { key, target }: KeyboardEvent,
  { hatch_open, phase }: MathemTrainerView,
): TrainerMove | undefined {
  if (/^\d$/.test(key)) return { type: "digit", digit: Number(key) };
  if (key === "Backspace") return { type: "back" };
  // Enter belongs to a control that the keyboard has gone to.
  const entered =
    key === "Enter" && !(target instanceof Element && target.matches("button:enabled, a, summary"));
  if (entered && phase === "solved") return { type: "new", seed: randomSeed() };
  if (entered || key === "=") return { type: hatch_open ? "button" : "submit" };
  return undefined;
}

function Trainer({ view, press }: TrainerProps): JSX.Element {
  const [dialog, setDialog] = useState<"settings" | "statistics" | "tables">();
  const close = (): void => setDialog(undefined);
  const scene = useScene(view, () => press({ type: "finish" }));

  useClicksLeaveNoFocus();
  useHotkeys((event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Held down, Enter would shuffle before the tiles were noted, or strike again and again.
    if (event.key === "Enter" && event.repeat) return event.preventDefault();
    if (event.key === "?") return setDialog("tables");
    const move = moveFor(event, view);
    if (!move) return;
    event.preventDefault();
    // Typing goes to the module, so the Enter that follows must too, and not to New module or Rules.
    if (event.target instanceof HTMLElement) event.target.blur();
    press(move);
  });

  const tools = (
    <>
      <ScoreButton streak={view.record.streak} onClick={() => setDialog("statistics")} />
      <Button small icon="help" onClick={() => setDialog("tables")}>
        Rules
      </Button>
      <IconButton icon="settings" label="Settings" onClick={() => setDialog("settings")} />
    </>
  );
  return (
    <Page title={title} width="wide" class="trainer" tools={tools}>
      <div class="stack trainer-bomb">
        <Status view={view} />
        <Casing bomb={view.bomb} time={view.time} />
        <Module key={view.seed} view={view} scene={scene} press={press} />
        <Prompt view={view} scene={scene} />
        <div class="trainer-controls">
          <Segmented
            label="Speed"
            showLabel
            options={speedOptions}
            value={useStore(speed)}
            onChange={(value) => speed.set(value)}
          />
          <Button
            small
            kind={view.phase === "solved" ? "primary" : "plain"}
            onClick={() => press({ type: "new", seed: randomSeed() })}
          >
            New module
          </Button>
        </div>
      </div>
      <div class="stack trainer-side">
        {view.miss && <Miss miss={view.miss} />}
        <details class="card trainer-tables" open>
          <summary>Rule tables</summary>
          <div class="stack">
            <RuleTables />
          </div>
        </details>
      </div>
      {dialog === "tables" && <RuleTablesDialog onClose={close} />}
      {dialog === "statistics" && <Statistics record={view.record} onClose={close} />}
      {dialog === "settings" && <Settings seed={view.seed} onClose={close} />}
    </Page>
  );
}

/** A link to the module in play leaves it as it is. */
function openLink(query: URLSearchParams): Promise<unknown> | undefined {
  const seed = textIn(query, "seed");
  if (seed === undefined) return undefined;
  return trainer.saved
    .look()
    .then((view) => (view.seed === seed ? view : trainer.saved.play({ type: "new", seed })));
}

export default function TrainerPage(): JSX.Element {
  const { view, play } = useGame(trainer);
  const linked = textIn(useAddress().query, "seed") !== undefined;

  const press = async (move: TrainerMove): Promise<void> => {
    const timed = move.type === "submit" && view ? { ...move, spent: 1000 * secondsOn(view.seed) } : move;
    const event = (await play(timed))?.event;
    if (event && event !== "none" && event !== "ignored" && sound.value) playSound(event);
  };

  useLink(openLink);

  return <Loaded title={title}>{view && !linked && <Trainer view={view} press={press} />}</Loaded>;
}
