import { Refusal } from "../engine/errors";
import { Store } from "../ui/store";
import { parseObject } from "./files";
import type { Slot } from "./slot";

export interface Turn<View> {
  state: unknown;
  view: View;
}

export interface GameParts<Move, View> {
  slot: Slot;
  /** The engine's `GAME.play`. */
  play(state: unknown, move: Move): Promise<Turn<View>>;
  /** The move that only asks for the view; when there is no save yet, the move that starts a game. */
  look(isNew: boolean): Move;
  /** Names what is on show. While it stays the same, that move, or else any, means what it meant. */
  screen(view: View, move?: Move): string;
  onNewScreen(): void;
  onDamaged(text: string, reason: string): void;
}

/** A game whose state lives in storage. Every move starts from what is stored, so tabs build on each other. */
export class SavedGame<Move, View> {
  readonly view = new Store<View | undefined>(undefined);
  private queue: Promise<unknown> = Promise.resolve();
  /** The save that the view is of. */
  private shown: string | null = null;

  constructor(private readonly parts: GameParts<Move, View>) {}

  /** Plays moves in the order asked. A refused move rejects and changes nothing. */
  play(move: Move): Promise<View> {
    return this.inTurn(() => this.apply(move));
  }

  get screen(): string | undefined {
    return this.view.value === undefined ? undefined : this.parts.screen(this.view.value);
  }

  /**
   * Plays a move that the player made while looking at `seen`. If an earlier move or another tab has put another
   * screen there by its turn, it is dropped, and resolves to undefined.
   */
  act(move: Move, seen: View | undefined = this.view.value): Promise<View | undefined> {
    const screenOf = (view: View | undefined) => (view === undefined ? view : this.parts.screen(view, move));
    return this.inTurn(async () => {
      if (this.parts.slot.read() !== this.shown) await this.apply();
      return seen === undefined || screenOf(seen) === screenOf(this.view.value)
        ? this.apply(move)
        : undefined;
    });
  }

  look(): Promise<View> {
    return this.inTurn(() => this.apply());
  }

  /** Shows what another tab saved. It writes nothing, or two tabs could wake each other for ever. */
  follow(): Promise<View> {
    return this.inTurn(async () => {
      const text = this.parts.slot.read();
      return this.show(await this.turnFrom(text), text);
    });
  }

  /** Rejects unless the engine can play from this save. */
  async verify(text: string): Promise<void> {
    await this.turnFrom(text);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(() => exclusively(this.parts.slot.key, work));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async apply(move?: Move): Promise<View> {
    const { slot, onDamaged } = this.parts;
    const before = slot.read();
    try {
      const turn = await this.turnFrom(before, move);
      if (slot.read() === before) return this.commit(turn);
    } catch (error) {
      if (before === null || !(error instanceof Refusal && error.code === "bad_save")) throw error;
      if (slot.read() === before) {
        slot.setAside();
        onDamaged(before, error.message);
        await this.apply();
      }
    }
    return this.apply(move);
  }

  private async turnFrom(text: string | null, move?: Move): Promise<Turn<View>> {
    const isNew = text === null;
    return this.parts.play(isNew ? undefined : parseSave(text), move ?? this.parts.look(isNew));
  }

  private commit(turn: Turn<View>): View {
    const text = JSON.stringify(turn.state);
    if (text !== this.parts.slot.read()) this.parts.slot.write(text);
    return this.show(turn, text);
  }

  private show({ view }: Turn<View>, text: string | null): View {
    const before = this.screen;
    this.shown = text;
    this.view.set(view);
    if (before !== undefined && before !== this.screen) this.parts.onNewScreen();
    return view;
  }
}

function parseSave(text: string): object {
  const state = parseObject(text);
  if (state) return state;
  throw new Refusal("bad_save", "It is cut short, or is not a JSON object.");
}

/** Keeps other tabs waiting, where the browser has locks. Elsewhere a move sees their writes and runs again. */
async function exclusively<T>(name: string, work: () => Promise<T>): Promise<T> {
  let started: Promise<T> | undefined;
  try {
    await navigator.locks.request(name, () => {
      started = work();
      return started;
    });
  } catch {
    // Either there are no locks, or the work failed and says so below.
  }
  return started ?? work();
}
