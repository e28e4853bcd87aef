import type { JSX } from "preact";
import { preference } from "../saves/preference";
import { TextField } from "../ui/TextField";

/** The name that this device last played under. */
export const ownName = preference("name", "");

export function NameField(props: {
  value: string;
  onText(text: string): void;
  autofocus?: boolean;
}): JSX.Element {
  return <TextField label="Your name" autocapitalize="words" enterKeyHint="go" {...props} />;
}
