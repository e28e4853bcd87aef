import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confetti } from "../../ui/Confetti";
import { DailyFooter } from "../../ui/Daily";
import { AnswerRow, OutcomeActions, OutcomePanel } from "../../ui/Outcome";
import { Prize } from "../../ui/Score";
import { counted } from "../../ui/words";
import type { Source, View } from "../protocol";
import { Solutions } from "../Solutions";
import { asDealt, Cards } from "../table/Cards";
import { finishedDays } from "./days";
import { HandGoal } from "./Hand";
import { play } from "./moves";
import { shareHand } from "./sharing";

function HandOutcome({ view }: { view: View }): JSX.Element {
  const solved = view.status === "solved";
  const { yours, solution, needs_fractions } = view.answers ?? {};
  const title = solution
    ? solved
      ? `That makes ${view.target}!`
      : "Here is how"
    : solved
      ? "Well spotted!"
      : "It can't be done";
  const answer = solution ? `One solution is ${solution.expression}.` : "There is no solution.";
  return (
    <OutcomePanel
      title={title}
      announcement={view.feedback?.message ?? answer}
      prizes={solved && view.streak > 1 && <Prize icon="flame">{view.streak} in a row</Prize>}
    >
      {yours && (
        <dl class="card outcome-answers">
          <AnswerRow name="Yours" mathml={yours.mathml} text={yours.expression} />
        </dl>
      )}
      <OutcomeActions
        onShare={() => shareHand(view)}
        next="Next hand"
        onNext={() => play({ type: "next" })}
      />
      {(solved || view.source.kind === "daily") && (
        <DailyFooter
          noun="hand"
          days={finishedDays(view)}
          dayStreak={view.statistics.day_streak}
          source={view.source.kind}
          onPlay={() => play({ type: "daily" })}
        />
      )}
      <Solutions
        question={{
          numbers: view.numbers,
          ...view.rules,
          fractions: view.rules.fractions || needs_fractions,
        }}
      />
    </OutcomePanel>
  );
}

function SprintOutcome({ view, sprint }: { view: View; sprint: Source & { kind: "sprint" } }): JSX.Element {
  const title = `Time! ${counted(sprint.solved, "hand")}`;
  return (
    <OutcomePanel
      title={title}
      announcement={title}
      prizes={sprint.solved > sprint.to_beat && <Prize icon="star">Personal best</Prize>}
    >
      <OutcomeActions
        onShare={() => shareHand(view)}
        next="Sprint again"
        onNext={() => play({ type: "sprint", level: sprint.level })}
      />
      <Solutions question={{ numbers: view.numbers, ...view.rules }} />
    </OutcomePanel>
  );
}

/** A hand that was solved or shown, or the last of a sprint. */
export function FinishedHand({ view }: { view: View }): JSX.Element {
  const { source } = view;
  // Only the move that solved it carries feedback, so a reload does not celebrate again.
  const [celebrating] = useState(view.feedback?.outcome === "solved");
  return (
    <>
      <div class="baize baize-cards baize-over">
        <HandGoal view={view} />
        <Cards table={asDealt(view.numbers)} look="cards" />
        {celebrating && <Confetti />}
      </div>
      {source.kind === "sprint" ? <SprintOutcome view={view} sprint={source} /> : <HandOutcome view={view} />}
    </>
  );
}
