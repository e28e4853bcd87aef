// What the engine's 24 and Countdown methods take and give. Places in text count UTF-16 units, as a caret does.

export type Operator = "add" | "subtract" | "multiply" | "divide" | "power" | "root" | "log";
export type Level = "easy" | "medium" | "hard" | "expert";
export type Solvability = "solvable" | "unsolvable" | "either";
export type Verdict = "correct" | "unbalanced" | "illegal" | "undecided";

/** A local calendar date: `2026-12-25`. */
export type IsoDate = string;

/** A word or a whole number. `42` and `"42"` are one seed. */
export type Seed = string | number;

/** A list, or text as people type it: `3388`, `3,3,8,8`, `k q a a`. */
export type Numbers = number[] | string;

export interface Place {
  start: number;
  end: number;
}

export interface Rules {
  target: number;
  operators: Operator[];
  fractions: boolean;
}

/** The rules, and what kind of hand to deal. */
export interface Settings extends Rules {
  /** How many numbers: 2 to 7. */
  size: number;
  min: number;
  max: number;
  solvability: Solvability;
  /** Null for any. Only solvable hands of four have a level. */
  level: Level | null;
}

// target.solve

export interface SolveParams extends Partial<Rules> {
  numbers: Numbers;
  /** False lists solutions that differ only by a factor worth 1 or a term worth 0. */
  dropping?: boolean;
  limit?: number;
  steps?: boolean;
  mathml?: boolean;
}

export interface SolveResult {
  numbers: number[];
  target: number;
  solvable: boolean;
  /** Simplest first. `steps` and `mathml`, when asked for, are in the same order. */
  solutions: string[];
  steps?: string[][];
  mathml?: string[];
  /** How many were found, listed or not. */
  count: number;
  cut: boolean;
  /** False if the work limit stopped the search. */
  complete: boolean;
  needs_fractions: boolean;
  difficulty?: number;
  level?: Level;
}

// target.new

export interface NewParams extends Partial<Settings> {
  seed?: Seed;
  date?: IsoDate;
  count?: number;
  answers?: boolean;
}

export interface NewResult {
  hands: {
    numbers: number[];
    solvable: boolean;
    needs_fractions: boolean;
    difficulty?: number;
    level?: Level;
    answer?: string;
    mathml?: string;
  }[];
}

// target.check

export interface CheckParams {
  numbers: Numbers;
  expression: string;
  target?: number;
  operators?: Operator[];
}

export interface CheckResult {
  verdict: Verdict;
  message: string;
  /** What a legal answer is worth: `24`, `49/2`, `−3`. Left out if it is too long to write. */
  value?: string;
  /** What an illegal answer breaks, and where. */
  rule?: string;
  place?: Place;
}

// What the two games share

/** A saved game, in the terminal's format too. Store it and hand it back; do not look inside. */
export type Save = Record<string, unknown>;

export interface PlayParams<GameMove> {
  /** Leave out to start a new game. A damaged one is a `bad_save` error. */
  state?: Save;
  move: GameMove;
  /** A random number or word. Only a new game uses it. */
  seed?: Seed;
  /** Always send it: `Date.now()`. The clocks run on it. */
  now?: number;
}

export interface Card {
  /** `8`, `8/3`, `−5`. */
  text: string;
  /** The same in parts, to draw a real fraction. The sign is on the numerator; the denominator is null for 1. */
  numerator: string;
  denominator: string | null;
  /** How it was made, `8 ÷ 3`; null for a card that was dealt. */
  from: string | null;
}

/** Card, operator, card. The left slot is emptied and the result takes the right one. */
export interface Join {
  left: number;
  operator: Operator;
  right: number;
}

export type Hint = { text: string } & (
  | ({ kind: "step" } & Join)
  /** Nothing works from here: take back this many steps. */
  | { kind: "undo"; steps: number }
  /** There is no step to take: the hand has no solution, or no step beats a lone tile. */
  | { kind: "none" }
);

export interface Answer {
  expression: string;
  /** One `<math>` element with stacked fractions. It is built from the tree, so it holds no typed text. */
  mathml: string;
  /** `8 ÷ 3 = 8/3`, … */
  steps: string[];
}

/** The reply to the last move. It is not saved. */
export interface Feedback {
  /** `noted`: Countdown keeps a legal answer that is not yet the best. `refused`: the move cannot be made now. */
  outcome: "solved" | "noted" | "wrong" | "illegal" | "undecided" | "refused";
  message: string;
  /** Where an illegal answer goes wrong, in the submitted text. */
  place: Place | null;
}

export type TableMove =
  /** Changes nothing, but lets a clock run out. */
  | { type: "look" }
  | ({ type: "join" } & Join)
  | { type: "undo" }
  /** Takes back every step. */
  | { type: "restart" }
  /** Keeps half-typed text, and answers with `view.typing`. */
  | { type: "draft"; text: string }
  /** A whole answer in the dealt numbers, or some steps on the cards that are on the table. */
  | { type: "submit"; text: string }
  /** Gives a hint. If one is showing, first carries it out, unless it is the last step. */
  | { type: "hint" };

export interface TableView {
  /** As dealt. */
  numbers: number[];
  target: number;
  /** The operator keys. For `root` the left card is the degree, and for `log` the base. */
  operators: Operator[];
  /** One for each dealt number, and they never move. Null once its card has gone into another. */
  slots: (Card | null)[];
  /** The slot that the last step filled, to keep it selected. */
  newest: number | null;
  /** The steps so far: undo works while there are any. */
  steps: string[];
  hint: Hint | null;
  hints_taken: number;
  draft: string;
  /** What the draft is worth so far, and for each dealt number whether the draft uses it. */
  typing: { total: string | null; spent: boolean[] };
  feedback: Feedback | null;
}

// target.play

/** The same seed and settings deal the same hands everywhere, and the same as `target.new`. */
export interface HandSet {
  seed: Seed;
  /** Those left out are the defaults, not the player's own. */
  settings?: Partial<Settings>;
  /** Up to 1,000. Without it, the set goes on for ever. */
  count?: number | null;
  /** From 0. Without it: the hand in play if it is of this set, or else the first that is not finished. */
  index?: number;
}

/**
 * A move that would end a streak changes nothing and sets `view.confirm`, until it is sent again with `confirm: true`.
 * `open`, `daily`, `set` and `sprint` put the dealt hand aside at no cost. The first three leave the hand alone when it
 * is the one in play, so a link can be reloaded. Settings that cannot be dealt are an error, which says why.
 */
export type Move = { confirm?: boolean } & (
  | TableMove
  /** The answer "no solution". A wrong one ends the streak. */
  | { type: "no-solution" }
  /** Gives up. For the whole list, call `target.solve` with `view.numbers` and `view.rules`. */
  | { type: "reveal" }
  /** Skips, or goes on: within a set or a sprint, and otherwise to a dealt hand. */
  | { type: "next" }
  /** Back to the dealt hand that was put aside. */
  | { type: "resume" }
  /** Changes some settings, for good, and deals under them. */
  | { type: "settings"; settings: Partial<Settings> }
  /** A typed-in or linked hand. It does not count towards the streak. */
  | ({ type: "open"; numbers: Numbers } & Partial<Rules>)
  /** `date` defaults to `today`, and may not be after it. */
  | { type: "daily"; date?: IsoDate }
  | ({ type: "set" } & HandSet)
  /** Two minutes of standard hands, from now, with no hints. Each solve deals the next at once. */
  | { type: "sprint"; level?: Level | null; seed?: Seed }
);

export type Status = "playing" | "solved" | "shown";

export type Source =
  | { kind: "dealt" }
  | { kind: "typed" }
  | { kind: "daily"; date: IsoDate }
  | { kind: "set"; count: number | null; index: number; marks: Status[] }
  | {
      kind: "sprint";
      /** With `level`, it gives a friend the same sprint. */
      seed: string;
      level: Level | null;
      /** Milliseconds. Send `look` when they have passed. */
      remaining: number;
      over: boolean;
      solved: number;
      /** The personal best at this level when the sprint began. */
      to_beat: number;
    };

export interface Day {
  date: IsoDate;
  status: Status;
  hints: number;
}

export interface View extends TableView {
  status: Status;
  source: Source;
  /** Those of the hand in play. */
  rules: Rules;
  /** The player's own, for dealt hands. */
  settings: Settings;
  /** Null if it has none, or while it would give away that there is a solution. */
  level: Level | null;
  /** Whether "no solution" is an answer to offer. */
  may_be_unsolvable: boolean;
  /** For a dealt hand or a set: the `set` move that gives a friend this hand and those after it. */
  link: { seed: string; settings: Settings; count: number | null; index: number } | null;
  /** Once the hand is over. `solution` is null if there is none. */
  answers: { yours: Answer | null; solution: Answer | null; needs_fractions: boolean } | null;
  /** Once a daily hand or a sprint is over: a result that gives nothing away. Add the link to it. */
  share: string | null;
  streak: number;
  confirm: string | null;
  statistics: {
    solved: number;
    /** Solved with no hint. */
    unaided: number;
    shown: number;
    skipped: number;
    best_streak: number;
    /** Daily hands solved for days in a row, up to today or yesterday. */
    day_streak: number;
    best_sprints: Record<Level | "any", number>;
  };
  /** The daily hands that were begun, oldest first. */
  days: Day[];
}

// countdown.solve, countdown.check, countdown.new

export interface Round {
  /** One to six tiles from 1 to 100. */
  numbers: Numbers;
  /** 100 to 999. */
  target: number;
}

export interface CountdownAnswer extends Answer {
  value: number;
  /** From the target. */
  distance: number;
  tiles_used: number;
}

/** An answer is `correct` when no other comes closer. */
export interface CountdownCheckResult extends CheckResult {
  /** For a legal answer. */
  distance?: number;
  points?: number;
}

export interface CountdownNewParams {
  seed: Seed;
  count?: number;
  /** 0 to 4; null draws from the whole box. */
  large?: number | null;
  /** Only rounds whose target can be made. */
  exact?: boolean;
  answers?: boolean;
}

export interface CountdownNewResult {
  rounds: { numbers: number[]; target: number; answer?: CountdownAnswer }[];
}

// countdown.play

export interface CountdownSettings {
  /** 0 to 4; null draws from the whole box. */
  large: number | null;
  /** Whether rounds last 30 seconds. */
  clock: boolean;
  /** Only rounds whose target can be made. */
  exact: boolean;
}

/** A round ends when the player gets as close as anyone can, or declares, or runs out of time. */
export type CountdownMove =
  | TableMove
  /** Starts the clock. */
  | { type: "start" }
  /** Ends the round with the closest value so far, and shows the best answer. */
  | { type: "declare" }
  | { type: "next" }
  /** Changes some settings, for good, and deals under them. */
  | { type: "settings"; settings: Partial<CountdownSettings> }
  /** A typed-in or linked round, which earns no points. It is left alone when it is the one in play. */
  | ({ type: "open" } & Round);

export interface CountdownView extends Omit<TableView, "target"> {
  /** `ready` waits for `start`. */
  status: "ready" | "playing" | "over";
  /** Null until the clock starts. */
  target: number | null;
  source: "dealt" | "typed";
  settings: CountdownSettings;
  /** Milliseconds, in a timed round that is not over. Send `look` when they have passed. */
  remaining: number | null;
  /** The closest that the player has come. Undo does not take it away. */
  closest: CountdownAnswer | null;
  /** Once the round is over. `perfect`: nobody could have come closer. */
  result: {
    best: CountdownAnswer;
    points: number;
    perfect: boolean;
    timed_out: boolean;
    message: string;
  } | null;
  statistics: { rounds: number; perfect: number; points: number };
}

export interface TargetMethods {
  "target.solve": { params: SolveParams; result: SolveResult };
  "target.new": { params: NewParams; result: NewResult };
  "target.check": { params: CheckParams; result: CheckResult };
  "target.play": { params: PlayParams<Move> & { today?: IsoDate }; result: { state: Save; view: View } };
  "countdown.solve": { params: Round; result: CountdownAnswer & { numbers: number[]; target: number } };
  "countdown.check": { params: Round & { expression: string }; result: CountdownCheckResult };
  "countdown.new": { params: CountdownNewParams; result: CountdownNewResult };
  "countdown.play": { params: PlayParams<CountdownMove>; result: { state: Save; view: CountdownView } };
}
