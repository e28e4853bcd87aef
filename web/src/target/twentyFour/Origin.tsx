import type { JSX } from "preact";
import { IconButton } from "../../ui/Button";
import { formatDate } from "../../ui/dates";
import { LevelPicker } from "../LevelPicker";
import type { Source, View } from "../protocol";
import { play } from "./moves";
import "../../ui/origin.css";

function describe(source: Source): string {
  switch (source.kind) {
    case "daily":
      return `Daily hand · ${formatDate(source.date, { day: "numeric", month: "long", year: "numeric" })}`;
    case "set": {
      const solved = source.marks.filter((mark) => mark === "solved").length;
      return `Shared set · hand ${source.index + 1}${source.count ? ` of ${source.count}` : ""} · ${solved} solved`;
    }
    case "sprint":
      return `Two-minute sprint${source.to_beat > 0 ? ` · ${source.to_beat} to beat` : ""}`;
    default:
      return "A hand of your own";
  }
}

/** The level to deal at; or, for any other hand, where it comes from and the way back. */
export function Origin({ view }: { view: View }): JSX.Element {
  if (view.source.kind === "dealt") {
    return (
      <LevelPicker
        value={view.settings.level}
        onChange={(level) => play({ type: "settings", settings: { level } })}
      />
    );
  }
  return (
    <div class="origin" data-testid="origin">
      <span class="origin-seed">{describe(view.source)}</span>
      <IconButton icon="close" label="Back to my own deals" onClick={() => play({ type: "resume" })} />
    </div>
  );
}
