import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../saves/useGame";
import { useLink } from "../shell/links";
import { Loading, Page } from "../shell/Page";
import { IconButton } from "../ui/Button";
import { DailyButton, DailyDialog } from "../ui/Daily";
import { localDate } from "../ui/dates";
import { announce } from "../ui/notices";
import { ScoreButton } from "../ui/Score";
import { OwnPlateDialog } from "./dialogs/OwnPlateDialog";
import type { PlatesDialogProps } from "./dialogs/props";
import { StatisticsDialog } from "./dialogs/StatisticsDialog";
import { ToolsDialog } from "./dialogs/ToolsDialog";
import { attempt, plates, play } from "./game";
import { describePlate } from "./LicencePlate";
import { linkedMove } from "./links";
import { Outcome } from "./Outcome";
import { Pickers } from "./Pickers";
import { Puzzle } from "./Puzzle";
import type { View } from "./protocol";
import "./plates.css";

function DailyPlates({ view, onClose }: PlatesDialogProps): JSX.Element {
  return (
    <DailyDialog
      noun="plate"
      days={view.days}
      dayStreak={view.statistics.day_streak}
      onPick={(date) => play({ type: "daily", date })}
      onClose={onClose}
    />
  );
}

const dialogs = { daily: DailyPlates, own: OwnPlateDialog, statistics: StatisticsDialog, tools: ToolsDialog };
type DialogName = keyof typeof dialogs;

function Toolbar({ view, open }: { view: View; open(name: DialogName): void }): JSX.Element {
  return (
    <>
      <IconButton icon="pencil" label="Type in a plate" onClick={() => open("own")} />
      <DailyButton noun="plate" days={view.days} onClick={() => open("daily")} />
      <ScoreButton points={view.points} streak={view.streak} onClick={() => open("statistics")} />
    </>
  );
}

export default function PlatesPage(): JSX.Element {
  // The link goes first, so that a newcomer's first plate is the linked one.
  useLink((query) => {
    const move = linkedMove(query, localDate());
    return move && attempt(move);
  });
  const { view } = useGame(plates);
  const [dialog, setDialog] = useState<DialogName>();
  const OpenDialog = dialog && dialogs[dialog];

  useEffect(() => {
    if (view?.status === "playing") announce(`${describePlate(view)}. Level: ${view.level}.`);
  }, [view?.plate]);

  if (!view) {
    return (
      <Page title="Plates">
        <Loading />
      </Page>
    );
  }
  return (
    <Page title="Plates" class="plates" tools={<Toolbar view={view} open={setDialog} />}>
      <Pickers view={view} onTools={() => setDialog("tools")} />
      {view.answers ? (
        <Outcome key={view.plate} view={view} answers={view.answers} />
      ) : (
        <Puzzle key={view.plate} view={view} />
      )}
      {OpenDialog && <OpenDialog view={view} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}
