import type { JSX } from "preact";
import type { PlatesLesson } from "../engine/protocol";
import { Note } from "../ui/Note";
import { counted } from "../ui/words";
import { Readout } from "./entry/Readout";
import { Workbench } from "./entry/Workbench";
import type { PlatesScene } from "./game";
import { guidance, isGuided, keysNotYetMet } from "./guide";
import { describePlate } from "./LicencePlate";
import { Stage } from "./Stage";
import { allTools } from "./tools";

const aims: Record<PlatesScene["board"]["mode"], string> = {
  normal: "Keep the digits in order. Add symbols and one = to make a true equation.",
  restricted: "Make a true equation with only the tools that this plate needs.",
  eco: "Make a true equation with the fewest operations.",
};

/** The example goes with the first plates, and then the player is left to it. */
function Teaching({ lesson, index }: { lesson: PlatesLesson; index: number }): JSX.Element {
  const { trick, is_repeat } = lesson;
  return (
    <Note tone="lesson">
      <b class="trick-name">{is_repeat ? `${trick.name}, once more` : trick.name}:</b> {trick.sentence}{" "}
      {index < 3 && (
        <span class="trick-example">
          Like this: <b>{trick.example}</b>
        </span>
      )}
    </Note>
  );
}

function aimOf({ view, board }: PlatesScene): string | JSX.Element {
  if (board.lesson) return <Teaching lesson={board.lesson} index={view.progress?.index ?? 0} />;
  if (board.today)
    return `For three stars, make a true equation with no hint, in ${counted(board.today.par, "operation")}.`;
  return board.remark ?? view.caveat ?? aims[board.mode];
}

function standingOf({ lesson, today, level }: PlatesScene["board"]): string {
  if (lesson) return `${lesson.trick.name}. ${lesson.trick.sentence}`;
  return today ? `Par: ${counted(today.par, "operation")}.` : `Level: ${level}.`;
}

/** Where a link names the tools, the others have not been taught yet, so their keys are not even drawn. */
function hiddenKeys({ view, board }: PlatesScene): string[] {
  const untaught = view.link.tools ? allTools.filter((tool) => !board.typing.keys.includes(tool)) : [];
  if (isGuided(view)) return [...untaught, ...keysNotYetMet];
  return board.lesson?.has_brackets === false ? [...untaught, "(", ")"] : untaught;
}

/** A plate that is still to be solved; or, with `again`, a finished one on which another way is sought. */
export function Puzzle({
  again,
  ...scene
}: PlatesScene & { again?: { aim: string; exit: JSX.Element } }): JSX.Element {
  const { view, board } = scene;
  return (
    <Workbench
      scene={
        again || isGuided(view) ? { ...scene, view: { ...view, may_hint: false, may_reveal: false } } : scene
      }
      method="plate.type"
      terms={board.mode}
      announcement={again?.aim ?? `${describePlate(board)}. ${standingOf(board)}`}
      aim={again?.aim ?? (isGuided(view) ? guidance : aimOf(scene))}
      hintTitle="A hint costs 1 point"
      hiddenKeys={hiddenKeys(scene)}
      exit={again?.exit}
      stage={(spent) => <Stage {...scene} spent={spent} />}
      readout={(reading) => <Readout board={board} reading={reading} />}
    />
  );
}
