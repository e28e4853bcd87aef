import { call } from "../engine/client";
import type { Method, Params, Result } from "../engine/methods";
import type { PlayRequest, PlayView } from "../engine/protocol";
import type { Turn } from "../saves/savedGame";
import type { Slot } from "../saves/slot";
import { type Game, keepGame, randomSeed, warn } from "../saves/useGame";
import { absoluteHref } from "../shell/router";
import { confirm, withdrawQuestion } from "../ui/confirm";
import { localDate } from "../ui/dates";
import { notify } from "../ui/notices";
import { share } from "../ui/share";
import { interrupt } from "../ui/staleInput";
import { sound } from "./sounds";

/** A link's query, or some settings, as the engine takes them. */
export type Options = Record<string, string>;

export interface Facts {
  /** Of its save, and its page: `plates` is at `#/plates`. */
  name: string;
  title: string;
  /** What one puzzle is called: "plate". */
  noun: string;
  hasPoints?: boolean;
  /** Whether its daily puzzles are a set, with a page of their own. */
  hasToday?: boolean;
  /** What its sprint is like, if it has one. */
  sprint?: string;
}

/** What the engine has to show: the part that all games share, and the game's own. */
export interface Shown<Board> {
  view: PlayView;
  board: Board;
}

export type PlayMove = PlayRequest["move"];
type Request = Pick<PlayRequest, "move" | "screen" | "confirmed">;

/** A game on the engine's play layer. */
export interface PlayGame<Board = unknown> extends Facts, Game<Request, Shown<Board>> {
  /**
   * Makes a move on the screen that is on show, after any question that it raises. Resolves to undefined if that
   * screen has gone or the player says no, and rejects if the move is refused.
   */
  attempt(move: PlayMove): Promise<Shown<Board> | undefined>;
  /** The same, with a refusal shown as a notice. */
  play(move: PlayMove): Promise<Shown<Board> | undefined>;
  /** The same as `attempt`, for a link, which is meant for no screen in particular. */
  follow(link: Options): Promise<Shown<Board> | undefined>;
  share(link: Options, result?: string | null): Promise<void>;
  /** The same game with a save of its own, which is nobody's progress. */
  keptIn(slot: Slot): PlayGame<Board>;
  /** One move on any save, which is not kept. */
  turn(save: unknown, request: Request): Promise<Turn<Shown<Board>>>;
}

/** What every part of a game's page is given. */
export interface Scene<Board = unknown> extends Shown<Board> {
  game: PlayGame<Board>;
}

export type DialogScene<Board = unknown> = Scene<Board> & { onClose(): void };

/** A day cannot be tried again, so one stray tap should not end it. With a streak to lose, the engine asks. */
function questionBefore(move: PlayMove, view: PlayView | undefined, noun: string): PlayView["question"] {
  if (move.type !== "reveal" || !view?.date || view.standing.streak > 0) return null;
  const text = `Once you have seen the answer, this ${noun} cannot be solved.`;
  return { title: `Give up the daily ${noun}?`, text, yes: "Give up" };
}

/** A hint may move the cards, but these mean the same after one, so they are not lost while it is on its way. */
function mindsHints(move: PlayMove | undefined): boolean {
  return move?.type !== "submit" && move?.type !== "reveal" && move?.type !== "next";
}

type BoardOf<M extends Method> = Result<M> extends { board: infer Board } ? Board : never;

/** Ties one of the play layer's methods to its save. Call it once, at the top of a module. */
export function definePlay<M extends Method>(method: M, facts: Facts, slot?: Slot): PlayGame<BoardOf<M>> {
  type Showing = Shown<BoardOf<M>>;
  const turn: PlayGame<BoardOf<M>>["turn"] = async (save, request) => {
    const params = { ...request, state: save, today: localDate(), now: Date.now(), luck: randomSeed() };
    const { state, ...view } = (await call(method, params as Params<M>)) as unknown as Showing & {
      state: unknown;
    };
    return { state, view };
  };
  const kept = keepGame<Request, Showing>({
    ...facts,
    slot,
    format: `reckon-${facts.name}`,
    look: () => ({ move: { type: "look" } }),
    screen: ({ view }, request) => [
      view.screen,
      view.mark.puzzle,
      mindsHints(request?.move) && view.mark.hints,
    ],
    hasProgress: ({ view }) => !slot && view.standing.all.solved > 0,
    play: turn,
  });
  const { saved } = kept;

  let wasTimed = false;
  saved.view.subscribe((shown) => {
    if (wasTimed && shown?.view.timed_out) interrupt();
    wasTimed = typeof shown?.view.remaining === "number";
  });

  const ask = async (
    move: PlayMove,
    question: NonNullable<PlayView["question"]>,
  ): Promise<Showing | undefined> => {
    const [asked, seen] = [saved.screen, saved.view.value];
    const stopWatching = saved.view.subscribe(() => saved.screen === asked || withdrawQuestion());
    const agreed = await confirm({ ...question, no: "Keep playing" }).finally(stopWatching);
    return agreed
      ? hear(move, await saved.act({ move, screen: seen?.view.screen, confirmed: true }, seen))
      : undefined;
  };

  const hear = async (move: PlayMove, reply: Showing | undefined): Promise<Showing | undefined> => {
    if (!reply || reply.view.stale) return undefined;
    if (reply.view.question) return ask(move, reply.view.question);
    sound(reply.view);
    if (reply.view.notice) notify({ text: reply.view.notice });
    return reply;
  };

  const attempt = async (move: PlayMove): Promise<Showing | undefined> => {
    const view = saved.view.value?.view;
    const question = questionBefore(move, view, facts.noun);
    return question ? ask(move, question) : hear(move, await saved.act({ move, screen: view?.screen }));
  };

  return {
    ...facts,
    ...kept,
    turn,
    keptIn: (other) => definePlay(method, facts, other),
    attempt,
    play: (move) => attempt(move).catch(warn),
    follow: async (link) => hear({ type: "open", link }, await saved.play({ move: { type: "open", link } })),
    share(link, result) {
      const address = absoluteHref(`/${facts.name}`, link);
      return result ? share(`${result}\n${address}`, "Result") : share(address, "Link");
    },
  };
}
