import type { JSX } from "preact";
import type { PlayView } from "../../engine/protocol";
import type { DialogScene } from "../../play/game";
import { levels } from "../../play/LevelPicker";
import { StatisticsDialog, tallyNames, tallyParts } from "../../play/StatisticsDialog";
import { usePast } from "../../play/usePast";
import { capitalised } from "../../ui/words";
import { modes } from "../game";
import { SolvedMap } from "./SolvedMap";
import "./dialogs.css";

function LevelTable({ groups }: PlayView["standing"]): JSX.Element {
  return (
    <table class="levels">
      <thead>
        <tr>
          {["Level", ...Object.values(tallyNames)].map((name) => (
            <th key={name} scope="col" class="eyebrow">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {levels.map((level) => (
          <tr key={level}>
            <th scope="row">
              <span class={`sticker-${level}`}>{capitalised(level)}</span>
            </th>
            {tallyParts.map((part) => (
              <td key={part}>{groups[level]?.[part] ?? 0}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A plate that is typed in may have three to eight digits. */
function isOnMap(plate: string): boolean {
  return plate.length === 4;
}

export function PlateStatistics(scene: DialogScene): JSX.Element {
  const { game, view, onClose } = scene;
  const solved = usePast(game).solved.filter(isOnMap);
  const byMode = modes.map((mode) => `${view.standing.groups[mode]?.solved ?? 0} ${capitalised(mode)}`);
  const open = (plate: string): void => {
    onClose();
    game.play({ type: "open", link: { plate } });
  };
  return (
    <StatisticsDialog {...scene}>
      <LevelTable {...view.standing} />
      <p class="muted">Solved: {byMode.join(", ")}.</p>
      <h3>{solved.length.toLocaleString("en")} of 10,000 plates solved</h3>
      <SolvedMap
        solved={solved}
        current={isOnMap(view.mark.puzzle) ? view.mark.puzzle : "0000"}
        onPlay={open}
      />
    </StatisticsDialog>
  );
}
