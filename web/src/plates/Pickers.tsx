import type { JSX } from "preact";
import { Button, IconButton } from "../ui/Button";
import { formatDate } from "../ui/dates";
import { Icon } from "../ui/Icon";
import { Segmented } from "../ui/Segmented";
import { capitalised } from "../ui/words";
import { play } from "./game";
import type { LevelPick, Mode, Source, View } from "./protocol";
import "../ui/origin.css";

const levels: LevelPick[] = ["easy", "medium", "hard", "expert", "random"];
const modes: Mode[] = ["normal", "restricted", "eco"];

/** Buttons and not radios, since arrowing past a level would deal a plate of it. */
function Levels({ view }: { view: View }): JSX.Element {
  const current = view.source.kind === "dealt" ? view.pick : undefined;
  const pick = (level: LevelPick): void => {
    if (level !== current || view.status !== "playing") play({ type: "level", level });
  };
  return (
    <fieldset class="segments" aria-label="Difficulty">
      {levels.map((level) => (
        <button
          key={level}
          type="button"
          class="segment"
          aria-pressed={level === current}
          onClick={() => pick(level)}
        >
          <span>{capitalised(level)}</span>
        </button>
      ))}
    </fieldset>
  );
}

export function Pickers({ view, onTools }: { view: View; onTools(): void }): JSX.Element {
  return (
    <div class="pickers">
      <Levels view={view} />
      <div class="pickers-challenge">
        <Segmented
          label="Challenge"
          showLabel
          options={modes.map((value) => ({ value, label: capitalised(value) }))}
          value={view.mode}
          onChange={(mode) => play({ type: "mode", mode })}
        />
        {view.pick === "random" && view.source.kind === "dealt" && (
          <Button
            small
            icon="settings"
            aria-label={`Tools I'll use: ${view.switches.length} on`}
            onClick={onTools}
          >
            Tools
          </Button>
        )}
      </div>
      <Origin source={view.source} />
    </div>
  );
}

/** Says where a plate came from, unless it was simply dealt. */
function Origin({ source }: { source: Source }): JSX.Element | null {
  if (source.kind === "daily") {
    return (
      <p class="origin">
        <Icon name="calendar" />
        Daily plate ·{" "}
        {formatDate(source.date, { weekday: "short", day: "numeric", month: "short", year: "numeric" })}
      </p>
    );
  }
  if (source.kind !== "set") return null;
  const { seed, level, tools, count, index, solved } = source;
  const turnTo = (other: number): unknown => play({ type: "set", seed, level, tools, count, index: other });
  return (
    <div class="origin">
      <IconButton
        icon="left"
        label="Earlier plate of the set"
        disabled={index === 0}
        onClick={() => turnTo(index - 1)}
      />
      <span class="origin-seed">Set “{seed}”</span>{" "}
      <span>
        · {index + 1} of {count} · {solved.filter(Boolean).length} solved
      </span>
      <IconButton
        icon="right"
        label="Later plate of the set"
        disabled={index === count - 1}
        onClick={() => turnTo(index + 1)}
      />
    </div>
  );
}
