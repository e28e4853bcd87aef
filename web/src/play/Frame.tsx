import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGame, warn } from "../saves/useGame";
import { useLink } from "../shell/links";
import { Loading, Page } from "../shell/Page";
import { Button, IconButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { useToday } from "../ui/dates";
import type { IconName } from "../ui/Icon";
import { aheadMs, lazy } from "../ui/lazy";
import { useClicksLeaveNoFocus } from "../ui/useClicksLeaveNoFocus";
import type { DialogScene, Options, PlayGame, Scene } from "./game";
import { Origin } from "./Origin";
import { ScoreButton } from "./Score";
import "./frame.css";

const Summary = lazy(async () => (await import("./Summary")).Summary, aheadMs);
const DailyDialog = lazy(async () => (await import("./DailyDialog")).DailyDialog);
const SprintDialog = lazy(async () => (await import("./SprintDialog")).SprintDialog);
const StatisticsDialog = lazy(async () => (await import("./StatisticsDialog")).StatisticsDialog);

type Part<Board> = ComponentType<Scene<Board>>;
type DialogPart<Board> = ComponentType<DialogScene<Board>>;

/** A button in the top bar, which opens a dialog or leads to another page. */
export type Tool<Board> = { icon: IconName; label: string } & (
  | { Dialog: DialogPart<Board> }
  | { href: string; Dialog?: never }
);

interface FrameProps<Board> {
  game: PlayGame<Board>;
  class: string;
  tools: readonly Tool<Board>[];
  /** Chooses what is dealt. For a daily puzzle, a set or a sprint, the frame says so in its place. */
  Picker: Part<Board>;
  /** Beside that, wherever the puzzle came from. */
  Terms?: Part<Board>;
  /** The puzzle in play, and once it is over. Each starts afresh with every puzzle. */
  Puzzle: Part<Board>;
  Ending: Part<Board>;
  /** In place of `Summary`. */
  Finale?: Part<Board>;
  /** The link that a newcomer opens, unless they came by another. */
  welcome?: Options;
  /** Under the summary of a sprint, about the puzzle that the buzzer cut short. */
  Unfinished?: Part<Board>;
  /** For a game with more to count than `StatisticsDialog` does by itself. */
  Statistics?: DialogPart<Board>;
  /** What a new set or sprint takes from the player's settings. */
  recipe(board: Board): Options;
}

/** The page of any game on the play layer: its links, top bar, daily, sets, sprints and statistics. */
export function Frame<Board>({ game, tools, recipe, welcome, ...parts }: FrameProps<Board>): JSX.Element {
  const {
    Picker,
    Terms,
    Puzzle,
    Ending,
    Unfinished,
    Finale = Summary,
    Statistics = StatisticsDialog,
  } = parts;
  const [dialog, setDialog] = useState<{ draw(scene: DialogScene<Board>): JSX.Element }>();
  const open = (draw: (scene: DialogScene<Board>) => JSX.Element): void => setDialog({ draw });

  const guide = useRef(welcome);
  // The link goes first, so that a newcomer's first puzzle is the linked one.
  const hasArrived = useLink((query) => {
    const link = Object.fromEntries(query);
    const isBare = Object.keys(link).length === 0;
    // The address is also bare once a link has been followed, perhaps before anything is saved.
    if (!isBare) guide.current = undefined;
    if (query.has("progress")) return undefined;
    if (isBare) return guide.current && game.slot.read() === null ? game.follow(guide.current) : undefined;
    if (!game.sprint || !query.has("sprint")) return game.follow(link);
    // The clock should not run before the friend has read the page.
    return Promise.resolve(open((scene) => <SprintDialog {...scene} link={link} />));
  });
  const shown = useGame(game).view;
  const today = useToday();
  // At midnight a new daily puzzle is waiting.
  useLayoutEffect(() => void (shown && game.saved.look().catch(warn)), [today]);
  useClicksLeaveNoFocus();

  // A game that was open earlier in this visit still has its last puzzle to show, which the link is about to replace.
  if (!shown || !hasArrived) {
    return (
      <Page title={game.title}>
        <Loading />
      </Page>
    );
  }

  const scene = { game, ...shown };
  const { view, board } = shown;
  const { daily_done, day_streak } = view.standing;
  const waits = !daily_done;
  const Body = view.progress?.at_summary ? Finale : view.mark.status === "playing" ? Puzzle : Ending;
  const bar = (
    <>
      {tools.map(({ Dialog, ...tool }) => (
        <IconButton
          key={tool.label}
          {...tool}
          onClick={Dialog && (() => open((now) => <Dialog {...now} />))}
        />
      ))}
      {game.sprint && (
        <IconButton
          icon="bolt"
          label="Sprint"
          onClick={() => open((now) => <SprintDialog {...now} link={{ ...recipe(board), sprint: "" }} />)}
        />
      )}
      {game.hasToday ? (
        <Button
          kind="quiet"
          icon="calendar"
          class={classes("day-streak", waits && "daily-waits")}
          href="#/today"
          title="Today"
          aria-label={`Today${waits ? ": new plates are waiting" : ""}. Day streak ${day_streak}`}
        >
          {day_streak > 0 && day_streak}
        </Button>
      ) : (
        <IconButton
          icon="calendar"
          label={`Daily ${game.noun}${waits ? ": today's is waiting" : ""}`}
          class={classes(waits && "daily-waits")}
          onClick={() => open((now) => <DailyDialog {...now} recipe={recipe(board)} />)}
        />
      )}
      <ScoreButton
        points={game.hasPoints ? view.standing.points : undefined}
        streak={view.standing.streak}
        onClick={() => open((now) => <Statistics {...now} />)}
      />
    </>
  );
  return (
    <Page title={game.title} class={Body === Finale ? undefined : parts.class} tools={bar}>
      <div class="pickers">
        {view.kind === "dealt" ? <Picker {...scene} /> : <Origin {...scene} />}
        {Terms && Body !== Finale && <Terms {...scene} />}
      </div>
      <Body key={`${view.screen} ${view.mark.puzzle}`} {...scene} />
      {Unfinished && Body === Finale && view.kind === "sprint" && <Unfinished {...scene} />}
      {dialog?.draw({ ...scene, onClose: () => setDialog(undefined) })}
    </Page>
  );
}
