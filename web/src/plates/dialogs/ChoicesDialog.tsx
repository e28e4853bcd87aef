import type { JSX } from "preact";
import type { PlatesBoard } from "../../engine/protocol";
import type { DialogScene } from "../../play/game";
import { levelName, levels } from "../../play/LevelPicker";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/Segmented";
import { Switch } from "../../ui/Switch";
import { modes, type PlatesScene } from "../game";
import { ToolSymbol } from "../ToolSymbol";
import { allTools, type Tool, toolFaces } from "../tools";
import "./dialogs.css";

const modeNotes: Record<PlatesBoard["mode"], string> = {
  normal: "Any true equation scores, and the totals show as you type.",
  restricted: "Use only the tools that the plate needs. Totals are hidden.",
  eco: "Find an answer with the fewest operations. Totals are hidden.",
};

function Tools({ game, board }: PlatesScene): JSX.Element {
  const turn = (tool: Tool, on: boolean): unknown => {
    const tools = allTools.filter((other) => (other === tool ? on : board.switches.includes(other)));
    return game.play({ type: "settings", changes: { tools: tools.join(",") || "none" } });
  };
  return (
    <>
      <h3>Tools I'll use</h3>
      <p class="muted">
        {board.switches_apply
          ? "Plates that need a tool you switch off are left out, and hints and answers do without it. Fractional powers go with ^."
          : "These switches have no effect in Eco, where a shortest answer may use any tool."}
      </p>
      <div>
        {allTools.map((tool) => (
          <Switch key={tool} checked={board.switches.includes(tool)} onChange={(on) => turn(tool, on)}>
            <span class="tool-face">
              <ToolSymbol tool={tool} />
            </span>
            {toolFaces[tool].name}
          </Switch>
        ))}
      </div>
    </>
  );
}

export function ChoicesDialog({ onClose, ...scene }: DialogScene<PlatesBoard>): JSX.Element {
  const { game, view, board } = scene;
  const { for_you, rating } = view.standing;
  const pick = async (level: string): Promise<void> => {
    // Random stays, to show the switches that go with it.
    if (level !== "random") onClose();
    await game.play({ type: "deal", changes: { level }, carry_on: true });
  };
  return (
    <Dialog title="Level and challenge" onClose={onClose}>
      {/* Buttons and not radios, since arrowing past a level would deal a plate of it. */}
      <fieldset class="segments choices-levels" aria-label="Difficulty">
        {["for-you", ...levels, "random"].map((level) => (
          <button
            key={level}
            type="button"
            class="segment"
            aria-pressed={level === (for_you ? "for-you" : board.pick)}
            onClick={() => pick(level)}
          >
            <span>{levelName(level)}</span>
          </button>
        ))}
      </fieldset>
      <p class="muted">
        For you learns from your play, and deals plates that you will solve about three times in four. Your
        rating is {rating} of 100.
      </p>
      <Segmented
        label="Challenge"
        showLabel
        options={modes}
        value={board.mode}
        onChange={(mode) => game.play({ type: "settings", changes: { mode } })}
      />
      <p class="muted">{modeNotes[board.mode]}</p>
      {board.pick === "random" && view.kind === "dealt" && <Tools {...scene} />}
    </Dialog>
  );
}
