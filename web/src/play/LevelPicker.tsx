import type { JSX } from "preact";
import { Segmented } from "../ui/Segmented";
import { capitalised } from "../ui/words";

export const levels = ["easy", "medium", "hard", "expert"] as const;
export type Level = (typeof levels)[number];

export function levelName(level: string): string {
  return capitalised(level.replace("-", " "));
}

interface LevelPickerProps {
  /** Null for any level. */
  value: Level | null;
  onChange(level: Level | null): unknown;
}

export function LevelPicker({ value, onChange }: LevelPickerProps): JSX.Element {
  return (
    <Segmented
      label="Level"
      options={["any", ...levels] as const}
      value={value ?? "any"}
      onChange={(name) => onChange(name === "any" ? null : name)}
    />
  );
}
