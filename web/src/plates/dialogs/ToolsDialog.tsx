import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/Switch";
import { play } from "../game";
import type { Tool } from "../protocol";
import { ToolSymbol } from "../ToolSymbol";
import { allTools, toolFaces } from "../tools";
import type { PlatesDialogProps } from "./props";
import "./dialogs.css";

export function ToolsDialog({ view, onClose }: PlatesDialogProps): JSX.Element {
  const turn = (tool: Tool, on: boolean): void => {
    play({
      type: "switches",
      tools: allTools.filter((other) => (other === tool ? on : view.switches.includes(other))),
    });
  };
  return (
    <Dialog title="Tools I'll use" onClose={onClose}>
      <p class="muted">
        {view.switches_apply
          ? "Random leaves out plates that need a tool you switch off, and hints and answers do without it. Fractional powers go with ^."
          : "These switches have no effect in Eco, where a shortest answer may use any tool."}
      </p>
      <div>
        {allTools.map((tool) => (
          <Switch key={tool} checked={view.switches.includes(tool)} onChange={(on) => turn(tool, on)}>
            <span class="tool-face">
              <ToolSymbol tool={tool} />
            </span>
            {toolFaces[tool].name}
          </Switch>
        ))}
      </div>
    </Dialog>
  );
}
