import type { JSX } from "preact";
import type { PlayProgress } from "../engine/protocol";
import { Button, IconButton } from "../ui/Button";
import { formatDate } from "../ui/dates";
import { Icon } from "../ui/Icon";
import { Clock } from "./Clock";
import type { Options, Scene } from "./game";

const mostPips = 12;

export function setName({ seed, chapter, today }: Options): string {
  if (chapter) return `Chapter ${chapter}`;
  return today ? formatDate(today, { day: "numeric", month: "short" }) : `Set “${seed}”`;
}

function SetPlace({ game, progress }: Scene & { progress: PlayProgress }): JSX.Element {
  const { link, index, count, solved, marks, at_summary } = progress;
  const go = (to?: number): unknown => game.play({ type: "go", index: to });
  const hasPips = count !== null && count <= mostPips;
  if (at_summary) return <span class="origin-name">{setName(link)}</span>;
  return (
    <>
      <IconButton
        icon="left"
        label={`Earlier ${game.noun} of the set`}
        disabled={index === 0}
        onClick={() => go(index - 1)}
      />
      <Button kind="quiet" class="origin-set" title="See the whole set" onClick={() => go()}>
        <span class="origin-name">{setName(link)}</span>{" "}
        <span>
          · {index + 1}
          {count && ` of ${count}`}
          <span class={hasPips ? "visually-hidden" : "origin-solved"}> · {solved} solved</span>
        </span>
        {hasPips && (
          <span class="pips" aria-hidden="true">
            {marks.map(({ status }, place) => (
              <i key={place} class={`pip-${place === index && status === "playing" ? "here" : status}`} />
            ))}
          </span>
        )}
      </Button>
      <IconButton
        icon="right"
        label={`Later ${game.noun} of the set`}
        disabled={index + 1 === count}
        onClick={() => go(index + 1)}
      />
    </>
  );
}

function Place(scene: Scene): JSX.Element {
  const { game, view } = scene;
  const { progress, date } = view;
  if (view.kind === "set" && progress) return <SetPlace {...scene} progress={progress} />;
  if (progress) {
    return (
      <>
        <Clock {...scene} />
        <span class="origin-name">
          Sprint · <span data-testid="sprint-score">{progress.solved} solved</span>
          {progress.to_beat ? ` · ${progress.to_beat} to beat` : ""}
        </span>
      </>
    );
  }
  if (!date)
    return (
      <span class="origin-name">
        {view.standing.all.solved === Number(view.mark.status === "solved") && !view.may_hint
          ? `Your first ${game.noun}`
          : `A ${game.noun} of your own`}
      </span>
    );
  return (
    <>
      <Icon name="calendar" />
      <span class="origin-name">
        Daily {game.noun} ·{" "}
        {formatDate(date, { weekday: "short", day: "numeric", month: "short", year: "numeric" })}
      </span>
    </>
  );
}

/** Where a puzzle that was not simply dealt comes from, and the way back. */
export function Origin(scene: Scene): JSX.Element {
  return (
    <div class="origin" data-testid="origin">
      <Place {...scene} />
      <IconButton
        icon="close"
        label="Back to my own deals"
        onClick={() => scene.game.play({ type: "leave" })}
      />
    </div>
  );
}
