import type { JSX } from "preact";
import { Icon } from "../../ui/Icon";
import type { Total, TypeResult, View } from "../protocol";

function Side({ name, total }: { name: string; total: Total | null | undefined }): JSX.Element {
  return (
    <p class="readout-cell">
      <span class="eyebrow">{name}</span>{" "}
      <b class={total?.finished ? undefined : "readout-open"} data-testid={name.toLowerCase()}>
        {total?.text ?? "–"}
      </b>
    </p>
  );
}

/** The line under the entry: running totals, or Eco's count of operations. */
export function Readout({ view, reading }: { view: View; reading: TypeResult | undefined }): JSX.Element {
  const goal = view.goal?.operations;
  return (
    <div class="readout" id="readout">
      {view.typing.totals ? (
        <>
          <Side name="Left" total={reading?.left} />
          <Side name="Right" total={reading?.right} />
        </>
      ) : (
        <p class="readout-cell eyebrow">
          <Icon name="lock" /> Totals hidden
        </p>
      )}
      {view.goal && (
        <p class="readout-cell">
          <span class="eyebrow">Operations</span>{" "}
          <b data-testid="operations">
            {reading?.operations ?? 0}
            {typeof goal === "number" && ` of ${goal}`}
          </b>
        </p>
      )}
    </div>
  );
}
