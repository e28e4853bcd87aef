// The JSON methods of Math 'em, as src/api/mathem answers them.

export type Colour = "W" | "B" | "S" | "G";

/** "0" to "9", "A" to "J", or one of + - / ^. */
export type Face = string;

/** Colour, then face, as in the game's log: "W3", "GJ", "B+". */
export type Tile = string;

/** 0 to 15 in reading order: 0 is A1, 3 is D1, 15 is D4. */
export type Cell = number;

/** A local date and time with no zone: "2026-03-14T15:09". */
export type LocalTime = string;

export type Input = "serial" | "batteries" | "ports" | "indicators" | "time";

export interface Edgework {
  serial?: string;
  batteries?: number;
  ports?: number;
  indicators?: string[];
}

export interface Shuffle {
  /** The log's sentence: "Shift row 3 left." */
  text: string;
  /** The form for typing at speed: "r3l". */
  short: string;
  /** The tile in cell `i` goes to cell `to[i]`. */
  to: Cell[];
}

// ---- mathem.solve

export interface Variable {
  cell: Cell;
  /** "B1" */
  place: string;
  tile: Tile;
  /** null only in a log that leaves it unknown. */
  value: number | null;
  why: string;
}

/** The numbers are text because the module's can pass 2^53. */
export interface Step {
  left: string;
  /** One or two faces: "+", "^+". */
  operator: string;
  /** "bitwise OR" */
  name: string;
  right: string;
  /** null where the module hangs. */
  result: string | null;
}

export interface Run {
  /** The operands in the order of use, with the copies that an operator at either end takes. */
  values: number[];
  steps: Step[];
}

export interface Working {
  variables: Variable[];
  /** The board as one line, variables replaced: "07 + 7770 ^+ 77 ^ 1415". */
  line: string;
  numbers: number[];
  module: Run;
  manual: Run;
}

export interface Solution {
  /** The 16 tiles that were evaluated, separated by spaces. */
  board: string;
  /** What a real bomb accepts. null: it hangs. A negative answer cannot be typed. */
  module: number | null;
  manual: number;
  /** When true, show one answer. Otherwise lead with the module's. */
  agree: boolean;
  /** Other answers that the game's floating point may give. */
  candidates: number[];
  /** Sentences to show with the answer: why the two differ, a hang, the other candidates. */
  notes: string[];
  /** Sentences about a probable typo. */
  warnings: string[];
  working: Working;
}

export interface SolveParams extends Edgework {
  board: string;
  time?: LocalTime;
  moves?: string[];
}

// ---- mathem.new

/** One of the five things on a dealt bomb's casing. */
export type Widget =
  | { kind: "batteries"; count: 1 | 2 }
  | { kind: "indicator"; label: string; lit: boolean }
  | { kind: "ports"; ports: string[] };

export interface Bomb extends Required<Edgework> {
  widgets: Widget[];
}

export interface Deal extends Bomb {
  board: string;
}

// ---- mathem.rules

export interface Rules {
  colours: { colour: Colour; name: string }[];
  /** All 24, in palette order. `nickname`: "butterfly". `symbol` has % for / and ⊻ for ^. */
  faces: {
    face: Face;
    kind: "constant" | "variable" | "operator";
    nickname: string;
    symbol: string;
  }[];
  /** `by_colour` (white, bronze, silver, gold) completes `rule`, and is empty where that is all. */
  variables: { face: Face; rule: string; by_colour: string[] }[];
  /** The 4 operators, then the 10 pairs. */
  operators: { operator: string; name: string; rule: string }[];
  /** How a board is read, a sentence a step. */
  reading: string[];
  /** Where the real module departs from its manual. */
  departures: string[];
}

// ---- mathem.edit: the expert's board editor

/** A versioned save. Store it and pass it back as it is. */
export type Save = { version: number } & Record<string, unknown>;

export type Mode = "place" | "swap" | "shift" | "rotate";

/** A cell (0 to 15), or the header of a row or column (0 to 3). */
export interface Spot {
  kind: "cell" | "row" | "column";
  index: number;
}

export type EditorMove =
  /** Changes nothing. */
  | { type: "view" }
  | { type: "mode"; mode: Mode }
  /** `reverse` is the right button: left, up or anticlockwise. */
  | { type: "click"; spot: Spot; reverse?: boolean }
  /** A click on the background. */
  | { type: "deselect" }
  | { type: "stamp"; face: Face }
  /** With `stay` the selection does not move on, so that the face can follow the colour. */
  | { type: "colour"; colour: Colour; stay?: boolean }
  /** KeyboardEvent.key: 1 to 4, W B S G, Space, Enter, Escape. Any other key changes nothing. */
  | { type: "key"; key: string; stay?: boolean }
  /** Replaces the board with typed or pasted text, which may be unfinished. A bad tile is an error. */
  | { type: "board"; text: string }
  /** Applies typed shuffles, as sentences or short forms: "r24 c2u a3d4cw". */
  | { type: "shuffle"; text: string }
  /** Any text is kept; `fields` in the view says what is wrong with it. */
  | { type: "edgework"; field: Exclude<Input, "time">; text: string }
  /** "15:09" or a LocalTime. A time set this way is no longer captured; "" captures it again. */
  | { type: "time"; stage: 1 | 2; text: string }
  /** Back to the first board, after a strike. */
  | { type: "back" }
  /** Takes the board as it stands for the first board, when moves only mended a typo. */
  | { type: "adopt" }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "clear" }
  | { type: "save" }
  /** `number` counts from 1. */
  | { type: "restore"; number: number }
  | { type: "reset-saves" }
  | { type: "reset-all" }
  /** Toggles. */
  | { type: "mute" };

export interface Field {
  field: Exclude<Input, "time">;
  text: string;
  /** The places of the tiles that read this field ("B1"). Empty: this board does not need it. */
  needed_by: string[];
  /** Needed, and empty or unreadable. */
  missing: boolean;
  problem: string | null;
}

export interface EditorView {
  cells: { colour: Colour; face: Face | null }[];
  /** The text copy of the grid: four lines, with % and ⊻, and _ for an empty face. */
  text: string;
  mode: Mode;
  selected: Spot | null;
  stamp: Face | null;
  muted: boolean;
  /** How many saves there are, and the one last made or restored (0 for none). */
  saves: number;
  current_save: number;
  can_undo: boolean;
  can_redo: boolean;
  /** 2 once a full board has been shuffled. A tile mended then is mended on the first board too. */
  stage: 1 | 2;
  /** The shuffles since the first board. The module makes five. */
  shuffles: Shuffle[];
  fields: Field[];
  /** Stage 1's is captured at the first tile, stage 2's at each shuffle. */
  times: [LocalTime | null, LocalTime | null];
  /** The places of the tiles that read the clock. */
  time_needed_by: string[];
  /** null until the board is full and has what it needs; `waiting` then says what is lacking. */
  solution: Solution | null;
  waiting: string | null;
  /** What this move did, for sound and motion. `sound` is null when muted. */
  sound: "stamp" | "colour" | null;
  /** The tile that was in cell `i` is now in cell `moved[i]`. */
  moved: Cell[] | null;
}

// ---- mathem.play: the trainer

export type Phase = "stage-1" | "ready" | "shuffling" | "stage-2" | "resetting" | "solved";

export type TrainerMove =
  /** Changes nothing. */
  | { type: "view"; seed?: string }
  /** With no state, any move first deals a module from its `seed`, or else from `now`. */
  | { type: "new"; seed: string }
  | { type: "digit"; digit: number }
  | { type: "back" }
  | { type: "submit" }
  /** The button under the hatch. */
  | { type: "button" }
  /** The page has finished showing "shuffling" or "resetting". */
  | { type: "finish" };

export interface TrainerView {
  seed: string;
  phase: Phase;
  bomb: Bomb;
  /** The 16 tiles as first laid out. A tile's index here is its identity. */
  tiles: Tile[];
  /** Tile `i` lies in cell `layout[i]`. While "shuffling" or "resetting": before the tiles move. */
  layout: Cell[];
  face_up: boolean;
  hatch_open: boolean;
  keypad_active: boolean;
  /** The entry, "" or "CORRECT". The page counts 5 down to 0 itself while "shuffling". */
  display: string;
  strikes: number;
  /** The five shuffles to show or last shown; empty in "stage-1" and "ready". */
  shuffles: Shuffle[];
  /** When the clock was read for the current stage. */
  time: LocalTime;
  /** What this move did. "ignored": the module does not listen to that now. */
  event: "none" | "ignored" | "key" | "opened" | "strike" | "solved";
  /** The last wrong answer, until the next right one or the next shuffle. Read `manual` in it. */
  miss: { submitted: number; explanation: string; shuffles: Shuffle[]; solution: Solution } | null;
  /** The real module's pace in milliseconds, to scale by the chosen speed. */
  pace: { flip: number; shuffle: number; show: number; slide_back: number };
}

// ---- mathem.log

export interface LogEvaluation extends Edgework {
  type: "evaluation";
  /** The module's number in the log. */
  id: number;
  stage: 1 | 2;
  line: number;
  board: string;
  time?: LocalTime;
  /** Sentences of the shuffles that led here from `first_board`. */
  moves: string[];
  first_board: string | null;
  /** The final answer that the log states, if it does. */
  logged: number | null;
  /** What does not fit: a replay, a number or an answer other than the log's. */
  remarks: string[];
  /** null when the log breaks off before it tells enough. */
  solution: Solution | null;
}

export interface LogSubmission {
  type: "submission";
  id: number;
  stage: 1 | 2;
  line: number;
  submitted: number;
  expected: number | null;
  outcome: "opened" | "solved" | "strike" | "unknown";
  explanation: string;
}

/** A line of the module that cannot be read, or the end of a log that was cut off. */
export interface LogProblem {
  type: "problem";
  line: number;
  message: string;
}

export type LogEvent = LogEvaluation | LogSubmission | LogProblem;

/**
 * A log is fed in pieces cut anywhere: send each with `more: true` and the state of the reply
 * before, and the last (which may be empty) without `more`. The engine finds the encoding.
 */
export interface LogParams extends Edgework {
  /** At most `logPieceBytes` of the file. */
  base64?: string;
  /** In place of `base64`, for pasted text. */
  text?: string;
  state?: Save;
  more?: boolean;
  /** The clock for each evaluation in turn; the last serves the rest. Not needed. */
  times?: LocalTime[];
}

export const logPieceBytes: number = 1024 * 1024;
export const logLimitBytes: number = 256 * 1024 * 1024;

export interface MathemMethods {
  "mathem.solve": { params: SolveParams; result: Solution };
  "mathem.new": { params: { seed: string; count?: number }; result: { seed: string; deals: Deal[] } };
  "mathem.rules": { params: Record<string, never>; result: Rules };
  "mathem.edit": {
    params: { state?: Save; move: EditorMove; now: LocalTime };
    result: { state: Save; view: EditorView };
  };
  "mathem.play": {
    params: { state?: Save; move: TrainerMove; now: LocalTime };
    result: { state: Save; view: TrainerView };
  };
  "mathem.log": { params: LogParams; result: { state: Save | null; events: LogEvent[] } };
}
