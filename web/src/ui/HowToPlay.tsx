import type { JSX } from "preact";

/** Ends a game's one-line aim. It stays out of the tab order, as the menu leads to the rules too. */
export function HowToPlay({ game }: { game: string }): JSX.Element {
  return (
    <a class="how-to-play" href={`#/rules?game=${game}`} tabIndex={-1}>
      How to play
    </a>
  );
}
