import type { JSX } from "preact";
import { Button, IconButton } from "./Button";
import { Calendar, type DayStatus } from "./Calendar";
import { classes } from "./classes";
import { Dialog } from "./Dialog";
import { msUntilTomorrow, useToday } from "./dates";
import { counted } from "./words";
import "./daily.css";

interface DailyProps {
  /** What is dealt each day: "plate" or "hand". */
  noun: string;
  /** The days that are finished. */
  days: readonly { date: string; status: DayStatus }[];
}

export function useDailyWaits(days: DailyProps["days"]): boolean {
  const today = useToday();
  return !days.some(({ date }) => date === today);
}

export function DailyButton({ noun, days, onClick }: DailyProps & { onClick(): void }): JSX.Element {
  const waits = useDailyWaits(days);
  return (
    <IconButton
      icon="calendar"
      label={`Daily ${noun}${waits ? ": today's is waiting" : ""}`}
      class={classes(waits && "daily-waits")}
      onClick={onClick}
    />
  );
}

function waitInWords(): string {
  const minutes = Math.ceil(msUntilTomorrow() / 60_000);
  return minutes < 90 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

interface DailyDialogProps extends DailyProps {
  dayStreak: number;
  onPick(date: string): void;
  onClose(): void;
}

export function DailyDialog({ noun, days, dayStreak, onPick, onClose }: DailyDialogProps): JSX.Element {
  const today = useToday();
  const waits = useDailyWaits(days);
  const pick = (date: string): void => {
    onClose();
    onPick(date);
  };
  return (
    <Dialog title={`Daily ${noun}`} onClose={onClose}>
      <p class="muted">
        One {noun} a day, the same for everyone.{" "}
        {dayStreak > 1 && `You have solved ${dayStreak} days in a row. `}
        The next comes in {waitInWords()}.
      </p>
      <Button kind={waits ? "primary" : "plain"} autofocus onClick={() => pick(today)}>
        {waits ? `Play today's ${noun}` : "See today's result"}
      </Button>
      <Calendar today={today} days={days} onPick={pick} />
    </Dialog>
  );
}
