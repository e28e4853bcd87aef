import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";
import "./note.css";

export type Tone = "aim" | "lesson" | "hints" | "good" | "retry" | "fault";

const icons: Record<Tone, IconName | null> = {
  aim: null,
  lesson: null,
  hints: "bulb",
  good: "check",
  retry: "redo",
  fault: "warning",
};

/** One line in which a game speaks. The icon tells the tone without colour. */
export function Note({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  const icon = icons[tone];
  return (
    <p class={`note note-${tone}`} data-testid={icon ? "remark" : undefined}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </p>
  );
}
