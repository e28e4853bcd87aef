import { useLayoutEffect } from "preact/hooks";
import { call } from "../engine/client";
import { messageOf } from "../engine/errors";
import type { Method, Params, Result } from "../engine/methods";
import { notify } from "../ui/notices";
import { useStore } from "../ui/store";
import { download } from "./files";
import { SavedGame, type Turn } from "./savedGame";
import { Slot, type Trouble } from "./slot";

type MoveOf<M extends Method> = Params<M> extends { move?: infer Move } ? Move : never;
type ViewOf<M extends Method> = Result<M> extends { view: infer View } ? View : never;

export interface Game<Move, View> {
  /** Names the entry in storage and the exported file. */
  name: string;
  slot: Slot;
  saved: SavedGame<Move, View>;
}

const troubles: Record<Trouble, string> = {
  blocked:
    "This browser is blocking storage. You can play, but progress lasts only until you close the page.",
  full: "This browser's storage is full. You can play, but new progress is not being saved.",
};

export async function exportGame<Move, View>({ name, saved }: Game<Move, View>): Promise<void> {
  download(`${name}.json`, await saved.exported());
}

interface Definition<M extends Method> {
  /** The terminal game's name for its save, without `.json`. */
  name: string;
  method: M;
  /** The move that only asks for the view; when there is no save yet, the move that starts a game. */
  look(isNew: boolean): MoveOf<M>;
  /** What goes with every move besides the state, such as the date or a seed. */
  context?(): Omit<Params<M>, "state" | "move">;
}

export function randomSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** Ties a `GAME.play` method to its save. Call it once, at the top of a module. */
export function defineGame<M extends Method>(definition: Definition<M>): Game<MoveOf<M>, ViewOf<M>> {
  const { name, method, look, context } = definition;
  const slot = new Slot(`reckon.${name}`, (trouble) =>
    notify({
      text: troubles[trouble],
      warning: true,
      action: { label: "Export", run: () => exportGame(game) },
    }),
  );
  const saved = new SavedGame<MoveOf<M>, ViewOf<M>>({
    slot,
    look,
    play: (state, move) =>
      call(method, { ...context?.(), state, move } as Params<M>) as Promise<Turn<ViewOf<M>>>,
    onDamaged: (text, reason) =>
      notify({
        text: `Your saved game could not be read, so it was kept aside and a new one begun. ${reason}`,
        warning: true,
        action: { label: "Download", run: () => download(`${name}.damaged.json`, text) },
      }),
  });
  const game = { name, slot, saved };
  return game;
}

export interface Playing<Move, View> {
  /** Undefined until the save has been read. */
  view: View | undefined;
  /** Resolves to the new view; or shows why the move failed and resolves to undefined. */
  play(move: Move): Promise<View | undefined>;
}

export function warn(error: unknown): undefined {
  notify({ text: messageOf(error), warning: true });
}

/** The game's view, in step with other tabs. To handle a refusal yourself, call `game.saved.play`. */
export function useGame<Move, View>({ slot, saved }: Game<Move, View>): Playing<Move, View> {
  useLayoutEffect(() => {
    const open = (): void => {
      saved.look().catch((error: unknown) => {
        notify({
          text: messageOf(error),
          warning: true,
          action: { label: "Reload", run: () => location.reload() },
        });
      });
    };
    // Whatever is wrong with another tab's write is reported by the next move.
    const follow = (): void => void saved.follow().catch(() => undefined);
    const listening = new AbortController();
    const { signal } = listening;
    open();
    addEventListener("storage", ({ key }) => key === slot.key && follow(), { signal });
    // A tab that was frozen in the background may have missed those events.
    document.addEventListener("visibilitychange", () => document.hidden || follow(), { signal });
    return () => listening.abort();
  }, [slot, saved]);

  return { view: useStore(saved.view), play: (move) => saved.play(move).catch(warn) };
}
