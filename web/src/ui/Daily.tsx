import type { JSX } from "preact";
import { Button, IconButton } from "./Button";
import { Calendar, type DayStatus } from "./Calendar";
import { classes } from "./classes";
import { confirm } from "./confirm";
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

function useDailyWaits(days: DailyProps["days"]): boolean {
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

/** A day cannot be tried again, so one stray tap should not end it. With a streak to lose, the game itself asks. */
export async function confirmGivingUp(
  noun: string,
  { source, streak }: { source: { kind: string }; streak: number },
): Promise<boolean> {
  if (source.kind !== "daily" || streak > 0) return true;
  return confirm({
    title: `Give up the daily ${noun}?`,
    text: "Once you have seen the answer, this day cannot be solved.",
    yes: "Give up",
    no: "Keep playing",
  });
}

interface DailyFooterProps extends DailyProps {
  dayStreak: number;
  /** Where the finished puzzle came from. */
  source: string;
  onPlay(): void;
}

/** Under a result: the way to today's puzzle, or after it, when to come back. A class's set is left in peace. */
export function DailyFooter({ noun, days, dayStreak, source, onPlay }: DailyFooterProps): JSX.Element | null {
  const waits = useDailyWaits(days);
  if (waits && source !== "set") {
    return (
      <Button kind="quiet" icon="calendar" onClick={onPlay}>
        Play today's daily {noun}
      </Button>
    );
  }
  if (source !== "daily") return null;
  return (
    <p class="muted daily-next">
      {dayStreak > 1 && <b>{dayStreak} days in a row. </b>}
      Next daily {noun} in {waitInWords()}.
    </p>
  );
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
