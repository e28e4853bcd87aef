import type { JSX } from "preact";
import { Confetti } from "../ui/Confetti";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/notices";
import { capitalised, counted } from "../ui/words";
import { lookOf } from "./art/looks";
import type { PlatesScene } from "./game";
import { LicencePlate } from "./LicencePlate";
import "./stage.css";

function GoalSticker({ game, operations }: PlatesScene & { operations: number | null }): JSX.Element {
  const show = async (): Promise<void> => {
    const goal = (await game.play({ type: "goal" }))?.board.goal?.operations;
    if (typeof goal === "number") announce(`The goal is ${counted(goal, "operation")}.`);
  };
  // One button in both states, so that pressing it does not drop the keyboard's focus.
  return (
    <button type="button" class="sticker sticker-goal" onClick={show}>
      {operations === null ? (
        <>
          <b>Show</b> <b>goal</b>
        </>
      ) : (
        <>
          <small>Goal</small> <b>{counted(operations, "op")}</b>
        </>
      )}
    </button>
  );
}

interface StageProps extends PlatesScene {
  spent?: readonly boolean[];
  celebrating?: boolean;
}

/** The back of a car, with the plate in play on it. */
export function Stage({ spent, celebrating, ...scene }: StageProps): JSX.Element {
  const { plate, issuer, night, goal, level, worth, lesson, today } = scene.board;
  // A level says which tools a plate needs, which would mislead where plates are chosen by how hard they are.
  const label = today ? `Par ${today.par}` : lesson ? "" : capitalised(level);
  return (
    <div
      class={classes("stage", night && "stage-night", celebrating && "stage-solved")}
      style={{ "--car": lookOf(issuer.id).car }}
    >
      <div class="stage-car">
        <i class="stage-lamp" />
        <LicencePlate plate={plate} issuer={issuer} night={night} spent={spent}>
          {goal && <GoalSticker {...scene} operations={goal.operations} />}
          <p class={`sticker sticker-level sticker-${today || lesson ? "easy" : level}`} data-testid="worth">
            <small>{label}</small>{" "}
            <b>
              {scene.view.mark.status === "solved" && <Icon name="check" />}
              {scene.view.kind !== "sprint" && counted(worth, "pt")}
            </b>
          </p>
        </LicencePlate>
        <i class="stage-lamp" />
      </div>
      {celebrating && <Confetti />}
    </div>
  );
}
