import type { JSX } from "preact";
import type { PlayProgress } from "../engine/protocol";
import { href } from "../shell/router";
import { Stars } from "./Stars";
import "./five.css";

/** A day's plates with their stars. Each leads to its plate. */
export function Five({ progress, stars }: { progress: PlayProgress; stars: number[] }): JSX.Element {
  return (
    <ol class="today-five" aria-label="Today's plates">
      {progress.marks.map(({ puzzle, status }, index) => (
        <li key={puzzle}>
          <a
            class={`card today-plate today-${status}`}
            href={href("/plates", { today: progress.link.today, index })}
          >
            <b>{puzzle}</b>
            <Stars count={stars[index] ?? 0} />
          </a>
        </li>
      ))}
    </ol>
  );
}
