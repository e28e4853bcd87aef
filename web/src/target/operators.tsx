import type { JSX } from "preact";
import type { TargetOperator as Operator } from "../engine/protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import "./operators.css";

/** How each operator is named and drawn, and the keys that press it. */
export const operatorFaces: Record<Operator, { symbol: string; name: string; keys: string }> = {
  add: { symbol: "+", name: "Add", keys: "+=" },
  subtract: { symbol: "−", name: "Subtract", keys: "-" },
  multiply: { symbol: "×", name: "Multiply", keys: "*x" },
  divide: { symbol: "÷", name: "Divide", keys: "/:" },
  power: { symbol: "^", name: "Power", keys: "^" },
  root: { symbol: "root", name: "Root", keys: "r" },
  log: { symbol: "log", name: "Log", keys: "l" },
};

const allOperators = Object.keys(operatorFaces) as Operator[];
export const usualOperators: Operator[] = ["add", "subtract", "multiply", "divide"];

interface OperatorKeysProps {
  offered: readonly Operator[];
  pressed: readonly (Operator | undefined)[];
  label: string;
  onPress(operator: Operator): void;
}

export function OperatorKeys({ offered, pressed, label, onPress }: OperatorKeysProps): JSX.Element {
  return (
    <fieldset class="operators" aria-label={label}>
      {offered.map((operator) => (
        <Button
          key={operator}
          class={`operator-${operator}`}
          aria-label={operatorFaces[operator].name}
          aria-pressed={pressed.includes(operator)}
          onClick={() => onPress(operator)}
        >
          {operator === "root" ? <Icon name="root" /> : operatorFaces[operator].symbol}
        </Button>
      ))}
    </fieldset>
  );
}

/** Chooses which operators are allowed. */
export function OperatorPicker(props: { value: Operator[]; onChange(value: Operator[]): void }): JSX.Element {
  const toggle = (toggled: Operator): void =>
    props.onChange(
      allOperators.filter((operator) => props.value.includes(operator) !== (operator === toggled)),
    );
  return (
    <OperatorKeys label="Operators allowed" offered={allOperators} pressed={props.value} onPress={toggle} />
  );
}
