import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AnswerRow, Outcome, useCelebrating } from "../play/Outcome";
import { Button } from "../ui/Button";
import { counted } from "../ui/words";
import type { PlatesScene } from "./game";
import { isGuided } from "./guide";
import { Puzzle } from "./Puzzle";
import { ideasFound, Review } from "./Review";
import { Stage } from "./Stage";
import { Stars } from "./Stars";

/** An answer that is also the player's own is shown once, under both names. */
function answerRows({ ending, lesson }: PlatesScene["board"]): JSX.Element[] {
  const { yours, basic, shortest } = ending ?? {};
  const names = { Yours: yours, [lesson ? "Ours" : "Most basic"]: basic, Shortest: shortest };
  const rows = new Map<string, Parameters<typeof AnswerRow>[0]>();
  for (const [name, answer] of Object.entries(names)) {
    if (!answer) continue;
    const { equation: text, mathml, operations } = answer;
    const earlier = rows.get(text)?.name;
    rows.set(text, {
      name: earlier ? `${earlier} and\n${name}` : name,
      detail: counted(operations, "operation"),
      mathml,
      text,
    });
  }
  return [...rows.values()].map((row) => <AnswerRow key={row.name} {...row} />);
}

/** A plate that was solved, or whose answer was shown. */
export function Ending(scene: PlatesScene): JSX.Element {
  const { view, board } = scene;
  const { basic, review } = board.ending ?? {};
  const celebrating = useCelebrating(view);
  const [seeks, setSeeks] = useState(false);
  const stars = board.today?.stars[view.progress?.index ?? 0];
  if (seeks && review) {
    const aim = `Find another way: ${ideasFound(review)}. ${review.found.join(", ")}`;
    const exit = (
      <Button kind="quiet" icon="close" onClick={() => setSeeks(false)}>
        Done
      </Button>
    );
    return <Puzzle {...scene} again={{ aim, exit }} />;
  }
  return (
    <>
      <Stage {...scene} celebrating={celebrating} />
      <Outcome
        {...scene}
        title={view.mark.status === "solved" ? "Balanced!" : "Here is how"}
        announcement={
          view.feedback?.message ??
          (basic ? `${board.lesson ? "Our" : "The most basic"} answer is ${basic.equation}.` : "")
        }
        answers={answerRows(board)}
        prize={stars !== undefined && <Stars count={stars} />}
        onward={isGuided(view) ? { text: "Road trip", link: { chapter: "" } } : undefined}
        review={review && <Review {...scene} review={review} onAnotherWay={() => setSeeks(true)} />}
      />
    </>
  );
}
