import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../engine/errors";
import { useGame } from "../saves/useGame";
import { Loading, Page } from "../shell/Page";
import { replaceQuery, useAddress } from "../shell/router";
import { Button, IconButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { localDate, useToday } from "../ui/dates";
import { Icon } from "../ui/Icon";
import { announce, notify } from "../ui/notices";
import { counted } from "../ui/words";
import { DailyDialog } from "./dialogs/DailyDialog";
import { OwnPlateDialog } from "./dialogs/OwnPlateDialog";
import { StatisticsDialog } from "./dialogs/StatisticsDialog";
import { ToolsDialog } from "./dialogs/ToolsDialog";
import { attempt, isDailyWaiting, plates } from "./game";
import { describePlate } from "./LicencePlate";
import { linkedMove } from "./links";
import { Outcome } from "./Outcome";
import { Pickers } from "./Pickers";
import { Puzzle } from "./Puzzle";
import type { View } from "./protocol";
import "./plates.css";

const dialogs = { daily: DailyDialog, own: OwnPlateDialog, statistics: StatisticsDialog, tools: ToolsDialog };
type DialogName = keyof typeof dialogs;

/** Plays the move in the address, then drops it, so that a later reload does not go back to that plate. */
function useLink(): void {
  const { query } = useAddress();
  useLayoutEffect(() => {
    const move = linkedMove(query, localDate());
    if (!move) return;
    attempt(move)
      .catch((error: unknown) =>
        notify({ text: `That link could not be opened. ${messageOf(error)}`, warning: true }),
      )
      .then(() => location.hash.startsWith("#/plates?") && replaceQuery({}));
  }, [query]);
}

function Toolbar({ view, open }: { view: View; open(name: DialogName): void }): JSX.Element {
  const dailyWaits = isDailyWaiting(view, useToday());
  return (
    <>
      <IconButton icon="pencil" label="Type in a plate" onClick={() => open("own")} />
      <IconButton
        icon="calendar"
        label={dailyWaits ? "Daily plate: today's is waiting" : "Daily plate"}
        class={classes(dailyWaits && "daily-waits")}
        onClick={() => open("daily")}
      />
      <Button
        small
        class="score"
        title="Statistics"
        aria-label={`Statistics: ${counted(view.points, "point")}, streak ${view.streak}`}
        onClick={() => open("statistics")}
      >
        <Icon name="star" />
        <b key={view.points} data-testid="points">
          {view.points}
        </b>
        <Icon name="flame" />
        <b key={`streak ${view.streak}`} data-testid="streak">
          {view.streak}
        </b>
      </Button>
    </>
  );
}

export default function PlatesPage(): JSX.Element {
  // The link goes first, so that a newcomer's first plate is the linked one.
  useLink();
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
