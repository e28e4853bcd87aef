import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { absoluteHref } from "../shell/router";
import { Button } from "../ui/Button";
import { useDailyWaits } from "../ui/Daily";
import { Icon } from "../ui/Icon";
import { AnswerRow, OutcomePanel } from "../ui/Outcome";
import { Prize } from "../ui/Score";
import { share } from "../ui/share";
import { counted } from "../ui/words";
import { play } from "./game";
import { puzzleQuery } from "./links";
import type { View } from "./protocol";
import { Stage } from "./Stage";

type Answers = NonNullable<View["answers"]>;

function AnswerList({ yours, basic, shortest }: Answers): JSX.Element {
  return (
    <dl class="card outcome-answers">
      {Object.entries({ Yours: yours, "Most basic": basic, Shortest: shortest }).map(
        ([name, answer]) =>
          answer && (
            <AnswerRow
              key={name}
              name={name}
              detail={counted(answer.operations, "operation")}
              mathml={answer.mathml}
              text={answer.equation}
            />
          ),
      )}
    </dl>
  );
}

/** A plate that was solved, or whose answer was shown. */
export function Outcome({ view, answers }: { view: View; answers: Answers }): JSX.Element {
  const solved = view.status === "solved";
  // Only the move that solved it carries feedback, so a reload does not celebrate again.
  const [feedback] = useState(view.feedback);
  const dailyWaits = useDailyWaits(view.days);
  const prizes = solved && (
    <>
      <Prize icon="star">+{counted(view.worth, "point")}</Prize>
      {view.streak > 1 && <Prize icon="flame">{view.streak} in a row</Prize>}
    </>
  );
  const shareResult = (): unknown =>
    share(`${view.share}\n${absoluteHref("/plates", puzzleQuery(view))}`, "Result");

  return (
    <>
      <Stage view={view} celebrating={feedback?.outcome === "solved"} />
      <OutcomePanel
        title={solved ? "Balanced!" : "Here is how"}
        announcement={feedback?.message ?? `The most basic answer is ${answers.basic.equation}.`}
        prizes={prizes}
      >
        <AnswerList {...answers} />
        <div class="dialog-actions">
          <Button icon="share" onClick={shareResult}>
            Share
          </Button>
          <Button kind="primary" onClick={() => play({ type: "next" })}>
            Next plate
            <Icon name="right" />
          </Button>
        </div>
        {dailyWaits && (
          <Button kind="quiet" icon="calendar" onClick={() => play({ type: "daily" })}>
            Play today's daily plate
          </Button>
        )}
      </OutcomePanel>
    </>
  );
}
