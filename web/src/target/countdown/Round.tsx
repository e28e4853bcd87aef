import type { JSX } from "preact";
import type { CountdownsBoard, CountdownWrittenAnswer } from "../../engine/protocol";
import { AnswerButton, SkipButton } from "../../play/Actions";
import { Clock } from "../../play/Clock";
import type { Scene } from "../../play/game";
import { AnswerRow, Outcome, useCelebrating } from "../../play/Outcome";
import { Button } from "../../ui/Button";
import { Note } from "../../ui/Note";
import { counted } from "../../ui/words";
import { Steps } from "../Steps";
import { asDealt, Cards } from "../table/Cards";
import { Goal } from "../table/Goal";
import { DealtTable, PlayingTable } from "../table/PlayingTable";

export type RoundScene = Scene<CountdownsBoard>;

export function describeAnswer({ value, distance, tiles_used }: CountdownWrittenAnswer): string {
  return `${distance === 0 ? `${value} exactly` : `${value} (${distance} away)`}, from ${counted(tiles_used, "tile")}`;
}

export function answerRow(name: string, answer: CountdownWrittenAnswer): JSX.Element {
  return (
    <AnswerRow
      key={name}
      name={name}
      detail={describeAnswer(answer)}
      mathml={answer.mathml}
      text={answer.expression}
    />
  );
}

/** Laid out like the round itself, so that no tile moves as the clock starts. */
function Ready({ game, board }: RoundScene): JSX.Element {
  return (
    <>
      <div class="baize baize-tiles">
        <Goal target={board.target} />
        <Cards table={asDealt(board.numbers)} look="tiles" />
        <Steps steps={[]} />
      </div>
      <div class="table-controls table-waiting">
        <Note tone="aim">The target appears when the clock starts. You have 30 seconds.</Note>
        <Button kind="primary" icon="play" onClick={() => game.play({ type: "start" })}>
          Start the clock
        </Button>
      </div>
    </>
  );
}

export function Round(scene: RoundScene): JSX.Element {
  const { game, view, board } = scene;
  const { target, closest, worth } = board;
  if (view.waiting_to_start) return <Ready {...scene} />;
  const standing = closest ? `${closest.distance} away` : worth === 0 && view.may_hint && "No points";
  return (
    <PlayingTable
      {...scene}
      look="tiles"
      goal={
        <Goal
          target={target}
          left={<Clock {...scene} />}
          right={standing && <span class="chip">{standing}</span>}
        />
      }
      aim="Pick a tile, an operator and another tile. You need not use them all."
      hintCost={worth > 0 ? `−${worth} pts` : undefined}
    >
      {closest ? (
        <Button kind="quiet" icon="check" onClick={() => game.play({ type: "reveal" })}>
          Declare {closest.value}
        </Button>
      ) : (
        <AnswerButton {...scene} />
      )}
      <SkipButton {...scene} afresh="New round" />
    </PlayingTable>
  );
}

export function FinishedRound(scene: RoundScene): JSX.Element {
  const { view, board } = scene;
  const { message = "", best } = board.ending ?? {};
  const lost = view.timed_out ? "Time!" : best ? "The best answer" : "Declared";
  return (
    <>
      <DealtTable
        numbers={board.numbers}
        celebrating={useCelebrating(view)}
        look="tiles"
        goal={<Goal target={board.target} />}
      />
      <Outcome
        {...scene}
        title={view.mark.status === "solved" ? "Unbeatable!" : lost}
        announcement={best ? `${message} The best answer is ${best.expression}.` : message}
        answers={[
          board.closest && answerRow("Yours", board.closest),
          best && answerRow("Best", best),
        ].flatMap((row) => row ?? [])}
      >
        {view.mark.hints > 0 && <p class="muted">A round with a hint earns no points.</p>}
        {best && <Steps steps={best.steps} />}
      </Outcome>
    </>
  );
}
