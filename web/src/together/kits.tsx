// What the pages for playing together need of each game.
import type { ComponentType } from "preact";
import { Ending as DigitsEnding, Puzzle as DigitsPuzzle } from "../digits/DigitsPage";
import { digits } from "../digits/game";
import { Ticket } from "../digits/Ticket";
import type { CountdownsBoard, DigitsBoard, PlatesBoard, SharedGame, TargetsBoard } from "../engine/protocol";
import { Ending } from "../plates/Ending";
import { plates } from "../plates/game";
import { LicencePlate } from "../plates/LicencePlate";
import { Puzzle } from "../plates/Puzzle";
import type { PlayGame, Scene } from "../play/game";
import { FinishedRound, Round } from "../target/countdown/Round";
import { countdown, twentyFour } from "../target/games";
import { Goal } from "../target/table/Goal";
import { DealtTable } from "../target/table/PlayingTable";
import { FinishedHand, Hand } from "../target/twentyFour/Hand";
import "../plates/plates.css";
import "../play/frame.css";
import "./together.css";

export interface Kit<Board = unknown> {
  game: PlayGame<Board>;
  /** Of the page that it is played on. */
  class: string;
  /** For the wall. */
  aim: string;
  Puzzle: ComponentType<Scene<Board>>;
  Ending: ComponentType<Scene<Board>>;
  /** The puzzle alone, as wide as its container. */
  Poster: ComponentType<{ board: Board }>;
  /** The latest. */
  hint(board: Board): string | undefined;
}

const plateKit: Kit<PlatesBoard> = {
  game: plates,
  class: "plates",
  aim: "Keep the digits in order. Add symbols and one = to make a true equation.",
  Puzzle,
  Ending,
  Poster: ({ board }) => <LicencePlate plate={board.plate} issuer={board.issuer} />,
  hint: ({ hints }) => hints.at(-1),
};

const handKit: Kit<TargetsBoard> = {
  game: twentyFour,
  class: "table-page",
  aim: "Use every card once.",
  Puzzle: Hand,
  Ending: FinishedHand,
  Poster: ({ board }) => (
    <DealtTable numbers={board.numbers} look="cards" goal={<Goal target={board.rules.target} />} />
  ),
  hint: ({ hint }) => hint?.text,
};

const roundKit: Kit<CountdownsBoard> = {
  game: countdown,
  class: "table-page",
  aim: "Use each tile at most once. Come as close as you can.",
  Puzzle: Round,
  Ending: FinishedRound,
  Poster: ({ board }) => (
    <DealtTable numbers={board.numbers} look="tiles" goal={<Goal target={board.target} />} />
  ),
  hint: ({ hint }) => hint?.text,
};

const digitsKit: Kit<DigitsBoard> = {
  game: digits,
  class: "plates digits",
  aim: "Use each digit once.",
  Puzzle: DigitsPuzzle,
  Ending: DigitsEnding,
  Poster: Ticket,
  hint: ({ hints }) => hints.at(-1),
};

/** A kit's parts are only ever given the boards of its own game. */
export const kits = { plates: plateKit, 24: handKit, countdown: roundKit, digits: digitsKit } as Record<
  SharedGame,
  Kit
>;
