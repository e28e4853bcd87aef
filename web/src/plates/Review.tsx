import type { JSX } from "preact";
import type { PlatesReview } from "../engine/protocol";
import { Button } from "../ui/Button";
import type { PlatesScene } from "./game";
import "./review.css";

export function ideasFound({ ideas_found, ideas }: PlatesReview): string {
  return `${ideas_found} of ${ideas} ideas`;
}

interface ReviewProps extends PlatesScene {
  review: PlatesReview;
  onAnotherWay(): void;
}

/** What there is to learn from a finished plate. */
export function Review({ review, onAnotherWay, game, view, board }: ReviewProps): JSX.Element {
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
          {praise} {board.today?.shortfall}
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
