import type { JSX } from "preact";
import { Segmented } from "../ui/Segmented";
import { capitalised } from "../ui/words";
import type { Level } from "./protocol";

export const levelNames = ["any", "easy", "medium", "hard", "expert"] as const;

interface LevelPickerProps {
  /** Null for any level. */
  value: Level | null;
  onChange(level: Level | null): void;
}

export function LevelPicker({ value, onChange }: LevelPickerProps): JSX.Element {
  return (
    <Segmented
      label="Level"
      options={levelNames.map((name) => ({ value: name, label: capitalised(name) }))}
      value={value ?? "any"}
      onChange={(name) => onChange(name === "any" ? null : name)}
    />
  );
}
