import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { absoluteHref } from "../shell/router";
import { Button } from "../ui/Button";
import { useToday } from "../ui/dates";
import { Icon } from "../ui/Icon";
import { Maths } from "../ui/Maths";
import { announce } from "../ui/notices";
import { share } from "../ui/share";
import { counted } from "../ui/words";
import { isDailyWaiting, play } from "./game";
import { puzzleQuery } from "./links";
import type { Answer, View } from "./protocol";
import { Stage } from "./Stage";

function AnswerRow({ name, answer }: { name: string; answer: Answer | null }): JSX.Element | null {
  if (!answer) return null;
  return (
    <div class="outcome-answer">
      <dt>
        <span class="eyebrow">{name}</span> <small>{counted(answer.operations, "operation")}</small>
      </dt>
      <dd>
        <Maths mathml={answer.mathml} text={answer.equation} />
      </dd>
    </div>
  );
}

/** A plate that was solved, or whose answer was shown. */
export function Outcome({
  view,
  answers,
}: {
  view: View;
  answers: NonNullable<View["answers"]>;
}): JSX.Element {
  const solved = view.status === "solved";
  // Only the move that solved it carries feedback, so a reload does not celebrate again.
  const [feedback] = useState(view.feedback);
  const today = useToday();
  const actions = useRef<HTMLDivElement>(null);

  useEffect(() => {
    announce(feedback?.message ?? `The most basic answer is ${answers.basic.equation}.`);
    actions.current?.querySelector<HTMLElement>(".button-primary")?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <Stage view={view} celebrating={feedback?.outcome === "solved"} />
      <section class="desk outcome" aria-labelledby="outcome-title">
        <div class="outcome-head">
          <h2 id="outcome-title">{solved ? "Balanced!" : "Here is how"}</h2>
          {solved && (
            <p class="outcome-prize">
              <Icon name="star" />+{counted(view.worth, "point")}
            </p>
          )}
          {solved && view.streak > 1 && (
            <p class="outcome-prize">
              <Icon name="flame" />
              {view.streak} in a row
            </p>
          )}
        </div>
        <dl class="card outcome-answers">
          <AnswerRow name="Yours" answer={answers.yours} />
          <AnswerRow name="Most basic" answer={answers.basic} />
          <AnswerRow name="Shortest" answer={answers.shortest} />
        </dl>
        <div class="dialog-actions" ref={actions}>
          <Button
            icon="share"
            onClick={() => share(`${view.share}\n${absoluteHref("/plates", puzzleQuery(view))}`, "Result")}
          >
            Share
          </Button>
          <Button kind="primary" onClick={() => play({ type: "next" })}>
            Next plate
            <Icon name="right" />
          </Button>
        </div>
        {isDailyWaiting(view, today) && (
          <Button kind="quiet" icon="calendar" onClick={() => play({ type: "daily" })}>
            Play today's daily plate
          </Button>
        )}
      </section>
    </>
  );
}
