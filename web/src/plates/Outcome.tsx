import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { absoluteHref } from "../shell/router";
import { DailyFooter } from "../ui/Daily";
import { AnswerRow, OutcomeActions, OutcomePanel } from "../ui/Outcome";
import { Prize } from "../ui/Score";
import { share } from "../ui/share";
import { counted } from "../ui/words";
import { play } from "./game";
import { puzzleQuery } from "./links";
import type { Answer, View } from "./protocol";
import { Stage } from "./Stage";

type Answers = NonNullable<View["answers"]>;

/** An answer that is also the player's own is shown once, under both names. */
function namedAnswers({ yours, basic, shortest }: Answers): [string, Answer][] {
  const rows = new Map<string, [string, Answer]>();
  for (const [name, answer] of Object.entries({ Yours: yours, "Most basic": basic, Shortest: shortest })) {
    if (!answer) continue;
    const earlier = rows.get(answer.equation)?.[0];
    rows.set(answer.equation, [earlier ? `${earlier} and\n${name}` : name, answer]);
  }
  return [...rows.values()];
}

function AnswerList(answers: Answers): JSX.Element {
  return (
    <dl class="card outcome-answers">
      {namedAnswers(answers).map(([name, answer]) => (
        <AnswerRow
          key={name}
          name={name}
          detail={counted(answer.operations, "operation")}
          mathml={answer.mathml}
          text={answer.equation}
        />
      ))}
    </dl>
  );
}

/** A plate that was solved, or whose answer was shown. */
export function Outcome({ view, answers }: { view: View; answers: Answers }): JSX.Element {
  const solved = view.status === "solved";
  // Only the move that solved it carries feedback, so a reload does not celebrate again.
  const [feedback] = useState(view.feedback);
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
        <OutcomeActions onShare={shareResult} next="Next plate" onNext={() => play({ type: "next" })} />
        <DailyFooter
          noun="plate"
          days={view.days}
          dayStreak={view.statistics.day_streak}
          source={view.source.kind}
          onPlay={() => play({ type: "daily" })}
        />
      </OutcomePanel>
    </>
  );
}
