import type { ComponentChildren, JSX } from "preact";

interface GoalProps {
  /** Null while it is a secret. */
  target: number | null;
  left?: ComponentChildren;
  right?: ComponentChildren;
}

/** The number to make, with room for a chip on each side. */
export function Goal({ target, left, right }: GoalProps): JSX.Element {
  return (
    <div class="goal">
      <div>{left}</div>
      <p>
        <span>Make</span> <b data-testid="target">{target ?? "???"}</b>
      </p>
      <div>{right}</div>
    </div>
  );
}
