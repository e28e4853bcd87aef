import { operatorFaces } from "../operators";
import type { Joining, Table } from "./useJoining";

/** What a half-made step is waiting for. For a root or a log it also tells which card is which. */
export function promptFor(
  { slots }: Pick<Table, "slots">,
  { slot, operator, lacksCard }: Pick<Joining, "slot" | "operator" | "lacksCard">,
): string | undefined {
  if (lacksCard) return "Pick a number first, and then the operator.";
  const card = slot === undefined ? null : slots[slot];
  if (!card || !operator) return undefined;
  if (operator === "root") return `Root ${card.text} of which number?`;
  if (operator === "log") return `Log to base ${card.text} of which number?`;
  if (operator === "power") return `${card.text} to which power?`;
  return `${card.text} ${operatorFaces[operator].symbol} which number?`;
}
