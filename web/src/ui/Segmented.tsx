import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { useChoice } from "./useChoice";
import { capitalised } from "./words";
import "./choices.css";

/** A bare value is its own label. */
type Option<T> = T | { value: T; label: ComponentChildren };

interface SegmentedProps<T> {
  label: string;
  /** Shows the label before the options; otherwise only screen readers get it. */
  showLabel?: boolean;
  options: readonly Option<T>[];
  value: T | undefined;
  onChange(value: T): unknown;
}

/** One choice of a few, as radio buttons. */
export function Segmented<T extends string | number | boolean>(props: SegmentedProps<T>): JSX.Element {
  const name = useId();
  const choose = useChoice(props.onChange);
  const options = props.options.map((option) =>
    typeof option === "object" ? option : { value: option, label: capitalised(String(option)) },
  );
  return (
    <div class="segmented" role="radiogroup" aria-label={props.label}>
      {props.showLabel && (
        <span class="eyebrow" aria-hidden="true">
          {props.label}
        </span>
      )}
      <div class="segments">
        {options.map(({ value, label }) => (
          <label key={value} class="segment">
            <input type="radio" name={name} checked={value === props.value} onChange={() => choose(value)} />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
