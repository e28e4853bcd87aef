import type { JSX } from "preact";
import type { DigitsSquare } from "../engine/protocol";
import { href } from "../shell/router";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { DigitsScene } from "./game";

function stateOf({ status, starred }: DigitsSquare): string {
  if (status === "solved") return starred ? ", made in order" : ", made";
  return status === "shown" ? ", answer shown" : "";
}

/** The board of a range: one square for each target, which leads to it. */
export function Squares({ game, board }: DigitsScene): JSX.Element | null {
  const { squares, preset, typing } = board;
  if (squares.length === 0) return null;
  const made = squares.filter(({ status }) => status === "solved").length;
  const starred = squares.filter((square) => square.starred).length;
  return (
    <section class="card squares" aria-label="Board">
      <h2>
        {made} of {squares.length} made
        {starred > 0 && <small class="muted"> · ★ {starred} in order</small>}
      </h2>
      <div class="squares-grid">
        {squares.map((square, index) => (
          <button
            key={square.target}
            type="button"
            class={`square square-${square.status}`}
            aria-label={`${square.target}${stateOf(square)}`}
            aria-current={square.target === board.target}
            onClick={() => game.play({ type: "go", index }).then(() => scrollTo(0, 0))}
          >
            {square.target}
            {square.starred && <Icon name="star" />}
            {square.status === "shown" && <Icon name="eye" />}
          </button>
        ))}
      </div>
      <Button
        kind="quiet"
        small
        icon="print"
        href={href("/digits/print", { preset: preset.id, digits: typing.plate })}
      >
        Print an empty board
      </Button>
    </section>
  );
}
