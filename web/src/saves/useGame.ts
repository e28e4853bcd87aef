import { useLayoutEffect } from "preact/hooks";
import { messageOf } from "../engine/errors";
import { showProgress } from "../shell/Page";
import { notify } from "../ui/notices";
import { screenChanged } from "../ui/staleInput";
import { useStore } from "../ui/store";
import { download } from "./files";
import { protectProgress } from "./keeping";
import { type GameParts, SavedGame } from "./savedGame";
import { type Slot, slotNamed, type Trouble } from "./slot";

export interface Game<Move, View> {
  /** Names the entry in storage and the exported file. */
  name: string;
  title: string;
  format: string;
  slot: Slot;
  saved: SavedGame<Move, View>;
}

const troubles: Record<Trouble, string> = {
  blocked:
    "This browser is blocking storage. You can play, but progress lasts only until you close the page.",
  full: "This browser's storage is full. You can play, but new progress is not being saved.",
};

interface Definition<Move, View> extends Pick<GameParts<Move, View>, "play" | "look"> {
  /** The terminal game's name for its save, without `.json`. */
  name: string;
  title: string;
  /** In place of that entry. */
  slot?: Slot;
  /** The `format` inside a save, by which Import knows it. */
  format: string;
  /** Values that change when, and only when, a repeated tap or key would mean something new; or that move would. */
  screen?(view: View, move?: Move): unknown[];
  /** Whether the player has made anything that they would miss. */
  hasProgress?(view: View): boolean;
}

export function randomSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** Ties a way to play moves to its save. Call it once, at the top of a module. */
export function keepGame<Move, View>(definition: Definition<Move, View>): Game<Move, View> {
  const { name, title, format, look, play, screen, hasProgress, slot = slotNamed(name) } = definition;
  const saved = new SavedGame<Move, View>({
    slot,
    look,
    play,
    screen: (view, move) => JSON.stringify(screen?.(view, move) ?? []),
    onNewScreen: screenChanged,
    onDamaged: (text, reason) =>
      notify({
        text: `Your saved game could not be read, so it was kept aside and a new one begun. ${reason}`,
        warning: true,
        action: { label: "Download", run: () => download(`${name}.damaged.json`, text) },
      }),
  });
  slot.onTrouble = (trouble) =>
    notify({ text: troubles[trouble], warning: true, action: { label: "Export…", run: showProgress } });
  slot.onReplaced = () => saved.view.value && saved.follow().catch(warn);
  saved.view.subscribe((view) => view && hasProgress?.(view) && protectProgress());
  return { name, title, format, slot, saved };
}

export interface Playing<Move, View> {
  /** Undefined until the save has been read. */
  view: View | undefined;
  /** Resolves to the new view; or to undefined if the move came too late, or failed, which it shows. */
  play(move: Move): Promise<View | undefined>;
}

export function warn(error: unknown): undefined {
  notify({ text: messageOf(error), warning: true });
}

/** Shows what other tabs save. Whatever is wrong with that is reported by the next move. */
export function useFollowing<Move, View>({ slot, saved }: Game<Move, View>): void {
  useLayoutEffect(() => {
    const follow = ({ key }: StorageEvent): unknown =>
      key === slot.key && saved.follow().catch(() => undefined);
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [slot, saved]);
}

/** The game's view, in step with other tabs. To handle a refusal yourself, call `game.saved.act`. */
export function useGame<Move, View>(game: Game<Move, View>): Playing<Move, View> {
  const { saved } = game;
  useFollowing(game);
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
    const listening = new AbortController();
    const { signal } = listening;
    open();
    // A tab that was frozen in the background may have missed a write, or the end of a clock.
    document.addEventListener("visibilitychange", () => document.hidden || open(), { signal });
    return () => listening.abort();
  }, [saved]);

  return { view: useStore(saved.view), play: (move) => saved.act(move).catch(warn) };
}
