import type { ComponentChildren, JSX } from "preact";
import { useChoice } from "./useChoice";
import "./choices.css";

interface SwitchProps {
  checked: boolean;

  onChange(checked: boolean): unknown;
  children: ComponentChildren;
}

export function Switch({ checked, onChange, children }: SwitchProps): JSX.Element {
  const choose = useChoice(onChange);
  return (
    <label class="switch">
      <span>{children}</span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
    </label>
  );
}
