import type { JSX } from "preact";
import type { CountdownsBoard } from "../../engine/protocol";
import { Frame } from "../../play/Frame";
import type { DialogScene } from "../../play/game";
import { StatisticsDialog } from "../../play/StatisticsDialog";
import { Button } from "../../ui/Button";
import { lazy } from "../../ui/lazy";
import { Segmented } from "../../ui/Segmented";
import { Switch } from "../../ui/Switch";
import { countdown } from "../games";
import { largeTiles } from "../links";
import { FinishedRound, Round, type RoundScene } from "./Round";

const OwnRound = lazy(async () => (await import("./OwnRoundDialog")).OwnRoundDialog);

function Picker({ game, board: { settings } }: RoundScene): JSX.Element {
  return (
    <div class="pickers-row">
      <Segmented
        label="Large tiles"
        showLabel
        options={largeTiles}
        value={String(settings.large ?? "any")}
        onChange={(large) => game.play({ type: "deal", changes: { large } })}
      />
      <Button
        small
        icon="clock"
        aria-label="30-second clock"
        aria-pressed={settings.clock}
        onClick={() => game.play({ type: "settings", changes: { clock: String(!settings.clock) } })}
      >
        30
      </Button>
    </div>
  );
}

function Statistics(scene: DialogScene<CountdownsBoard>): JSX.Element {
  return (
    <StatisticsDialog {...scene}>
      <Switch
        checked={scene.board.settings.exact}
        onChange={(exact) => scene.game.play({ type: "settings", changes: { exact: String(exact) } })}
      >
        Deal only targets that can be made
      </Switch>
    </StatisticsDialog>
  );
}

export default function CountdownPage(): JSX.Element {
  return (
    <Frame
      game={countdown}
      class="table-page"
      tools={[{ icon: "pencil", label: "Enter a round", Dialog: OwnRound }]}
      Picker={Picker}
      Puzzle={Round}
      Ending={FinishedRound}
      Statistics={Statistics}
      recipe={({ settings: { large, exact, clock } }) => ({
        large: String(large ?? "any"),
        exact: String(exact),
        clock: String(clock),
      })}
    />
  );
}
