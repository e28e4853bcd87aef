import type { JSX } from "preact";
import type { MathemTrainerView } from "../../engine/protocol";
import { MiniBoard } from "../tiles/MiniBoard";
import { Working } from "../Working";

/** What went wrong, and the working. */
export function Miss({ miss }: { miss: NonNullable<MathemTrainerView["miss"]> }): JSX.Element {
  const { explanation, solution, shuffles } = miss;
  return (
    <section class="card stack trainer-miss" aria-label="Working">
      <h2>{explanation}</h2>
      {shuffles.length > 0 && (
        <div class="trainer-shuffled">
          <MiniBoard board={solution.board} />
          <ol>
            {shuffles.map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
          </ol>
        </div>
      )}
      <Working solution={solution} manualOnly />
    </section>
  );
}
