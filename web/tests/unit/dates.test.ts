import { afterEach, expect, test, vi } from "vitest";
import { formatDate, localDate, msUntilTomorrow } from "../../src/ui/dates";

const hour = 3_600_000;
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["Pacific/Kiritimati", "2026-03-01T10:00Z", "2026-03-02", 24],
  ["Pacific/Pago_Pago", "2026-03-02T10:00Z", "2026-03-01", 1],
  ["America/New_York", "2026-03-08T05:00Z", "2026-03-08", 23],
  ["America/New_York", "2026-11-01T04:00Z", "2026-11-01", 25],
  ["America/New_York", "2026-11-02T04:30Z", "2026-11-01", 0.5],
  // Here the clocks skip midnight itself.
  ["America/Santiago", "2026-09-06T03:00Z", "2026-09-05", 1],
])("in %s, %s falls on %s with %d hours to go", (zone, moment, date, hoursLeft) => {
  vi.stubEnv("TZ", zone);
  expect(localDate(new Date(moment))).toBe(date);
  expect(msUntilTomorrow(new Date(moment))).toBe(hoursLeft * hour);
  expect(formatDate(date, { day: "numeric" })).toBe(String(Number(date.slice(-2))));
});
