import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import { Calendar } from "../../ui/Calendar";
import { Dialog } from "../../ui/Dialog";
import { msUntilTomorrow, useToday } from "../../ui/dates";
import { counted } from "../../ui/words";
import { isDailyWaiting, play } from "../game";
import type { PlatesDialogProps } from "./props";

function waitInWords(): string {
  const minutes = Math.ceil(msUntilTomorrow() / 60_000);
  return minutes < 90 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

export function DailyDialog({ view, onClose }: PlatesDialogProps): JSX.Element {
  const today = useToday();
  const isDone = !isDailyWaiting(view, today);
  const run = view.statistics.day_streak;
  const pick = (date: string): void => {
    onClose();
    play({ type: "daily", date });
  };
  return (
    <Dialog title="Daily plate" onClose={onClose}>
      <p class="muted">
        One plate a day, the same for everyone. {run > 1 && `You have solved ${run} days in a row. `}
        The next comes in {waitInWords()}.
      </p>
      <Button kind={isDone ? "plain" : "primary"} autofocus onClick={() => pick(today)}>
        {isDone ? "See today's result" : "Play today's plate"}
      </Button>
      <Calendar today={today} days={view.days} onPick={pick} />
    </Dialog>
  );
}
