import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../saves/useGame";
import { textIn, useLink } from "../../shell/links";
import { Loading, Page } from "../../shell/Page";
import { IconButton } from "../../ui/Button";
import { DailyButton, DailyDialog } from "../../ui/Daily";
import { localDate } from "../../ui/dates";
import { Icon } from "../../ui/Icon";
import { ScoreButton } from "../../ui/Score";
import { twentyFour } from "../games";
import { linkedMove } from "../links";
import type { Level, View } from "../protocol";
import { finishedDays } from "./days";
import { FinishedHand } from "./FinishedHand";
import { Hand } from "./Hand";
import { attempt, play } from "./moves";
import { Origin } from "./Origin";
import { SettingsDialog } from "./SettingsDialog";
import { type Challenge, SprintDialog } from "./SprintDialog";
import { StatisticsDialog } from "./StatisticsDialog";

type DialogName = "daily" | "settings" | "sprint" | "statistics";

function isOver({ status, source }: View): boolean {
  return source.kind === "sprint" ? source.over : status !== "playing";
}

export default function TwentyFourPage(): JSX.Element {
  const [dialog, setDialog] = useState<{ name: DialogName; challenge?: Challenge }>();
  useLink((query) => {
    const seed = textIn(query, "sprint");
    const move = linkedMove(query, localDate());
    if (!seed) return move && attempt(move);
    // The clock should not run before the friend has read the page.
    setDialog({ name: "sprint", challenge: { seed, level: textIn<Level>(query, "level") ?? null } });
    return Promise.resolve();
  });
  const { view } = useGame(twentyFour);
  if (!view) {
    return (
      <Page title="24">
        <Loading />
      </Page>
    );
  }

  const opener = (name: DialogName) => (): void => setDialog({ name });
  const close = (): void => setDialog(undefined);
  const days = finishedDays(view);
  const hand = `${view.source.kind} ${view.numbers} ${view.target}`;
  const tools = (
    <>
      <a class="button button-quiet button-icon" href="#/24/solve" aria-label="Solver" title="Solve any hand">
        <Icon name="pencil" />
      </a>
      <IconButton icon="clock" label="Sprint" onClick={opener("sprint")} />
      <DailyButton noun="hand" days={days} onClick={opener("daily")} />
      <IconButton icon="settings" label="Settings" onClick={opener("settings")} />
      <ScoreButton streak={view.streak} onClick={opener("statistics")} />
    </>
  );
  return (
    <Page title="24" class="table-page" tools={tools}>
      <Origin view={view} />
      {isOver(view) ? <FinishedHand key={hand} view={view} /> : <Hand key={hand} view={view} />}
      {dialog?.name === "sprint" && <SprintDialog view={view} challenge={dialog.challenge} onClose={close} />}
      {dialog?.name === "settings" && <SettingsDialog view={view} onClose={close} />}
      {dialog?.name === "statistics" && <StatisticsDialog view={view} onClose={close} />}
      {dialog?.name === "daily" && (
        <DailyDialog
          noun="hand"
          days={days}
          dayStreak={view.statistics.day_streak}
          onPick={(date) => play({ type: "daily", date })}
          onClose={close}
        />
      )}
    </Page>
  );
}
