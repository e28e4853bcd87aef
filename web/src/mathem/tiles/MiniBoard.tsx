import type { JSX } from "preact";
import { partsOf } from "../rules";
import { Tile } from "./Tile";

/** A small picture of a board that is given as 16 tiles with spaces between. */
export function MiniBoard({ board }: { board: string }): JSX.Element {
  return (
    <div class="tile-board" role="img" aria-label={board}>
      {board.split(" ").map((tile, cell) => (
        <Tile key={cell} {...partsOf(tile)} />
      ))}
    </div>
  );
}
