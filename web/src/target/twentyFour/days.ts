import type { DayStatus } from "../../ui/Calendar";
import type { View } from "../protocol";

/** The engine also lists the days that were only begun. */
export function finishedDays({ days }: View): { date: string; status: DayStatus }[] {
  return days.flatMap(({ date, status }) => (status === "playing" ? [] : { date, status }));
}
