// What the engine's Plates methods take and give. Every position in text counts UTF-16 units, as a caret does.

export type Level = "easy" | "medium" | "hard" | "expert";
export type LevelPick = Level | "random";
export type Mode = "normal" | "restricted" | "eco";
export type Tier = "basic" | "advanced" | "expert";
export type Tool = "sqrt" | "factorial" | "power" | "decimal" | "double-factorial" | "root";
export type Verdict = "correct" | "unbalanced" | "illegal" | "undecided";

/** A local calendar date: `2026-12-25`. */
export type IsoDate = string;

export interface Place {
  start: number;
  end: number;
}

export interface Answer {
  equation: string;
  /** One `<math>` element. It is built from the tree, so it holds no typed text. */
  mathml: string;
  operations: number;
  score: number;
  tier: Tier;
}

/** The fictional state that issued a plate. */
export interface Issuer {
  id: string;
  name: string;
  slogan: string;
}

// plate.new

/** The same description deals the same plates everywhere. `42` and `"42"` are one seed. */
export interface PlateSet {
  seed: string | number;
  /** 1 to 1,000, and no more than there are such plates. */
  count?: number;
  level?: LevelPick;
  tools?: Tool[];
}

export type NewParams = (Partial<PlateSet> | { date: IsoDate }) & { answers?: boolean };

export interface NewResult {
  seed?: string;
  plates: {
    plate: string;
    level: Level;
    issuer: Issuer;
    night: boolean;
    /** With `answers`: the most basic answer within the tools, and a shorter one if there is one. */
    basic?: Answer;
    shortest?: Answer;
  }[];
}

// plate.type: stateless, for every key press

/** Comes ready-made as `view.typing`. */
export interface TypingRules {
  plate: string;
  /** The tool keys that work. `+ − × ÷`, brackets, digits and `=` always do. */
  keys: Tool[];
  /** Whether running totals are shown. */
  totals: boolean;
}

/** The ⁿ√ key inserts `root` at the caret; every other key inserts its own symbol. */
export interface TypeParams extends TypingRules {
  text: string;
  caret: number;
}

export interface Total {
  /** `6`, `8/3`, `≈ 1.414`, `no value`. */
  text: string;
  /** False while the side has an open bracket, or ends in an operator that the total leaves out. */
  finished: boolean;
}

export interface TypeResult {
  /** The text with typed forms turned into symbols, and refused keys taken out. */
  text: string;
  caret: number;
  /** Why something was taken out. */
  refused: string | null;
  left: Total | null;
  right: Total | null;
  operations: number;
  /** For each of the plate's four digits, whether the text uses it. */
  spent: boolean[];
  /** What each root covers, outermost first. `sign` is the position of its √. */
  roots: (Place & { sign: number })[];
  /** A digit that is out of order, or not on the plate. */
  problem: (Place & { message: string }) | null;
}

// plate.play

/** The saved game, in the terminal's format too. Store it and hand it back; do not look inside. */
export type Save = Record<string, unknown>;

/**
 * A move that would end a streak changes nothing and sets `view.confirm`, until it is sent again with `confirm: true`.
 * `open`, `daily` and `set` leave the puzzle alone when it is the one in play, so a link can be reloaded.
 */
export type Move = { confirm?: boolean } & (
  | { type: "look" }
  | { type: "draft"; text: string }
  | { type: "submit"; text: string }
  | { type: "hint" }
  | { type: "goal" }
  | { type: "reveal" }
  /** Skip, or go on: the next plate of the set in play, or else a deal at the picked level. */
  | { type: "next" }
  /** Pick a level and deal a plate of it. */
  | { type: "level"; level: LevelPick }
  | { type: "mode"; mode: Mode }
  /** Deals again only if the unsolved plate in play needs a tool that is now off. */
  | { type: "switches"; tools: Tool[] }
  /** A typed-in or linked plate. */
  | { type: "open"; plate: string; mode?: Mode }
  /** `date` defaults to `today`, and may be at most a day after it. */
  | { type: "daily"; date?: IsoDate; mode?: Mode }
  /** `index` counts from 0. Without it: the set's first plate that is not finished. */
  | ({ type: "set"; index?: number; mode?: Mode } & PlateSet)
);

export interface PlayParams {
  /** Leave out to start a new game. A damaged one is an error. */
  state?: Save;
  move: Move;
  /** Always send it: the daily plate and the run of days need it. */
  today?: IsoDate;
  /** A random number or word. Only a new game uses it. */
  seed?: string | number;
}

export type Source =
  | { kind: "dealt" }
  | { kind: "typed" }
  | { kind: "daily"; date: IsoDate }
  | {
      kind: "set";
      seed: string;
      count: number;
      level: LevelPick;
      tools: Tool[];
      index: number;
      /** For each plate of the set, whether it has been solved. */
      solved: boolean[];
    };

/** The reply to `submit`. */
export interface Feedback {
  /** `retry`: true, but too long for Eco or past the plate's tier in Restricted. `wrong`: unbalanced. */
  outcome: "solved" | "retry" | "wrong" | "illegal" | "undecided";
  message: string;
  /** The points that this very move earned. */
  points: number;
  /** Where an illegal answer goes wrong, in the submitted text. */
  place: Place | null;
}

export interface LevelStatistics {
  solved: number;
  /** Solved with no hint. */
  unaided: number;
  shown: number;
  skipped: number;
}

export interface Day {
  date: IsoDate;
  status: "solved" | "shown";
  hints: number;
}

export interface View {
  plate: string;
  /** The plate's real level. */
  level: Level;
  issuer: Issuer;
  night: boolean;
  source: Source;
  status: "playing" | "solved" | "shown";
  draft: string;

  /** The level that `next` deals. */
  pick: LevelPick;
  mode: Mode;
  switches: Tool[];
  /** Whether the switches have a say in dealing: Random is picked, and the mode is not Eco. */
  switches_apply: boolean;
  typing: TypingRules;

  hints: string[];
  hints_left: number;
  /** In Eco only, where the counter and the sticker show. `operations` is null until the `goal` move. */
  goal: { operations: number | null } | null;
  /** What a solve would earn now; once solved, what it earned. */
  worth: number;
  /** Once the puzzle is over. `shortest` is null unless it is shorter than `basic`. */
  answers: { yours: Answer | null; basic: Answer; shortest: Answer | null } | null;
  /** Once the puzzle is over: a result that gives no answer away. Add the link to it. */
  share: string | null;

  points: number;
  streak: number;

  /** These three answer the last move, and are not saved. */
  feedback: Feedback | null;
  confirm: string | null;
  notice: string | null;

  statistics: {
    best_streak: number;
    /** Daily plates solved for days in a row, up to today or yesterday. */
    day_streak: number;
    levels: Record<Level, LevelStatistics>;
    /** Solves in each mode. */
    modes: Record<Mode, number>;
  };
  /** Every plate ever solved, ascending: 42 is the plate 0042. */
  solved: number[];
  /** The daily plates that are over, oldest first. */
  days: Day[];
}

export interface PlayResult {
  state: Save;
  view: View;
}

export interface PlateMethods {
  "plate.new": { params: NewParams; result: NewResult };
  "plate.issuers": { params: Record<string, never>; result: { issuers: (Issuer & { riff: string })[] } };
  "plate.type": { params: TypeParams; result: TypeResult };
  "plate.play": { params: PlayParams; result: PlayResult };
}
