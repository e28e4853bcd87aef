import type { JSX } from "preact";
import type { PlatesReview } from "../engine/protocol";
import { Button } from "../ui/Button";
import { counted } from "../ui/words";
import type { PlatesScene } from "./game";
import "./review.css";

export function ideasFound({ ideas_found, ideas }: PlatesReview): string {
  return `${ideas_found} of ${ideas} ideas`;
}

interface ReviewProps extends PlatesScene {
  review: PlatesReview;
  onAnotherWay(): void;
}

/** Why a plate of Today that was solved has fewer than three stars. */
function lostStars({ view, board }: PlatesScene): string {
  const operations = board.ending?.yours?.operations;
  if (!board.today || operations === undefined) return "";
  const overPar = operations > board.today.par && `par is ${counted(board.today.par, "operation")}`;
  const causes = [view.mark.hints > 0 && "you took a hint", overPar].filter(Boolean);
  return causes.length > 0 ? `${counted(causes.length, "star")} short: ${causes.join(", and ")}.` : "";
}

/** What there is to learn from a finished plate. */
export function Review({ review, onAnotherWay, ...scene }: ReviewProps): JSX.Element {
  const { game, view, board } = scene;
  const { left, right, trick, another, praise, ideas, ideas_found } = review;
  const steps = [...left, ...right];
  return (
    <section class="card review" aria-label="How it works">
      {steps.length > 0 && (
        <ol class="review-steps" aria-label="Working">
          {steps.map((step, index) => (
            <li key={index}>{step}</li>
          ))}
        </ol>
      )}
      {trick && (
        <p>
          <b class="trick-name">{trick.name}:</b> {/* The lesson has just said what its own trick is. */}
          {(trick.id !== board.lesson?.trick.id || !praise) && trick.sentence} {board.lesson && praise}
        </p>
      )}
      {praise && !(trick && board.lesson) && (
        <p class="muted">
          {praise} {lostStars(scene)}
        </p>
      )}
      <div class="review-actions">
        {/* A set has its own next plate. */}
        {another && !view.progress && (
          <Button small icon="redo" onClick={() => game.play({ type: "open", link: another })}>
            Another like it
          </Button>
        )}
        {ideas > Math.max(ideas_found, 1) && (
          <Button small icon="bulb" onClick={onAnotherWay}>
            Find another way <small>{ideasFound(review)}</small>
          </Button>
        )}
        {ideas > 1 && ideas_found === ideas && <b>You found all {ideas} ideas!</b>}
      </div>
    </section>
  );
}
