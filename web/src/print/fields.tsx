// The choices that every kind of sheet has. Each is kept in the address.
import type { JSX } from "preact";
import { ToolPicker } from "../plates/ToolPicker";
import type { Tool } from "../plates/tools";
import { amendQuery } from "../shell/router";
import { Segmented } from "../ui/Segmented";
import { type Pages, pageChoices } from "./worksheet";

export function ToolsField({ value }: { value: Tool[] }): JSX.Element {
  return (
    <div class="labelled">
      <span class="eyebrow">Tools besides + − × ÷</span>
      <ToolPicker value={value} onChange={(tools) => amendQuery({ tools: tools.join(",") })} />
    </div>
  );
}

export function PagesField({ value }: { value: Pages }): JSX.Element {
  return (
    <Segmented
      label="Pages"
      showLabel
      options={pageChoices}
      value={value}
      onChange={(pages) => amendQuery({ pages })}
    />
  );
}
