import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { SharedGame } from "../engine/protocol";
import { useForm } from "../forms/useForm";
import { ToolPicker } from "../plates/ToolPicker";
import { allTools } from "../plates/tools";
import type { Options } from "../play/game";
import { type Level, LevelPicker } from "../play/LevelPicker";
import { largeTiles, usualSettings } from "../target/links";
import { OperatorPicker } from "../target/operators";
import { Button } from "../ui/Button";
import { Segmented } from "../ui/Segmented";
import { TextField } from "../ui/TextField";
import { typedNumber } from "../ui/words";

const games = [
  { value: "plates", label: "Plates" },
  { value: "24", label: "24" },
  { value: "countdown", label: "Countdown" },
] as const;

const mostPuzzles = 200;

interface SetFormProps {
  /** On the button. */
  action: string;
  /** A rejection is shown in the form. */
  onSubmit(game: SharedGame, recipe: Options): Promise<unknown>;
  /** More choices. */
  children: ComponentChildren;
}

/** Chooses the puzzles of a class set or a room. */
export function SetForm({ action, onSubmit, children }: SetFormProps): JSX.Element {
  const [game, setGame] = useState<SharedGame>("plates");
  const [level, setLevel] = useState<Level | null>("easy");
  const [tools, setTools] = useState(allTools);
  const [operators, setOperators] = useState(usualSettings.operators);
  const [large, setLarge] = useState("1");
  const [count, setCount] = useState("10");

  // Levels are those of the usual four operators.
  const hasLevels =
    game === "plates" || (game === "24" && String(operators) === String(usualSettings.operators));
  const recipes: Partial<Record<SharedGame, Options>> = {
    plates: tools.length < allTools.length ? { tools: tools.join(",") || "none" } : {},
    24: { operators: operators.join(",") },
    countdown: { large },
  };

  const form = useForm(async () => {
    const wanted = typedNumber(count);
    if (!(wanted >= 1 && wanted <= mostPuzzles && Number.isInteger(wanted)))
      throw new Error(`A set holds from 1 to ${mostPuzzles} puzzles, not “${count}”.`);
    await onSubmit(game, { ...recipes[game], ...(hasLevels && level && { level }), count: String(wanted) });
  });

  return (
    <form class="stack" {...form.handlers}>
      <Segmented<SharedGame> label="Game" options={games} value={game} onChange={setGame} />
      {hasLevels && <LevelPicker value={level} onChange={setLevel} />}
      {game === "countdown" ? (
        <Segmented<string>
          label="Large tiles"
          showLabel
          options={largeTiles}
          value={large}
          onChange={setLarge}
        />
      ) : (
        <div class="labelled">
          <span class="eyebrow">{game === "24" ? "Operators" : "Keys besides + − × ÷"}</span>
          {game === "24" ? (
            <OperatorPicker value={operators} onChange={setOperators} />
          ) : (
            <ToolPicker value={tools} onChange={setTools} />
          )}
        </div>
      )}
      <TextField numeric label="Puzzles" value={count} onText={setCount} />
      {children}
      {form.refusal}
      <Button type="submit" kind="primary" aria-disabled={form.busy}>
        {action}
      </Button>
    </form>
  );
}
