import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TargetSettings as Settings, TargetsBoard } from "../../engine/protocol";
import { useForm } from "../../forms/useForm";
import type { DialogScene } from "../../play/game";
import { LevelPicker } from "../../play/LevelPicker";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/Segmented";
import { Switch } from "../../ui/Switch";
import { TextField } from "../../ui/TextField";
import { typedNumber } from "../../ui/words";
import { usualSettings } from "../links";
import { OperatorPicker } from "../operators";

const sizes = [2, 3, 4, 5, 6, 7];
const solvabilities = ["solvable", "unsolvable", "either"] as const;

export function SettingsDialog({ game, board, onClose }: DialogScene<TargetsBoard>): JSX.Element {
  const [settings, setSettings] = useState(board.settings);
  const change = (changes: Partial<Settings>): void => setSettings({ ...settings, ...changes });

  const form = useForm(async () => {
    const texts = Object.entries(settings).map(([name, value]) => [name, String(value ?? "any")]);
    if (await game.attempt({ type: "deal", changes: Object.fromEntries(texts) })) onClose();
  });

  const numberField = (label: string, name: "target" | "min" | "max"): JSX.Element => (
    <TextField
      numeric
      label={label}
      value={settings[name]}
      onText={(text) => change({ [name]: typedNumber(text) })}
    />
  );
  return (
    <Dialog title="Settings" onClose={onClose}>
      <form class="stack" {...form.handlers}>
        <div class="form-row">
          {numberField("Target", "target")}
          {numberField("Lowest card", "min")}
          {numberField("Highest card", "max")}
        </div>
        <Segmented
          label="Cards"
          showLabel
          options={sizes}
          value={settings.size}
          onChange={(size) => change({ size, level: null })}
        />
        <Segmented
          label="Deal"
          showLabel
          options={solvabilities}
          value={settings.solvability}
          onChange={(solvability) => change({ solvability, level: null })}
        />
        <LevelPicker value={settings.level} onChange={(level) => change({ level })} />
        <OperatorPicker value={settings.operators} onChange={(operators) => change({ operators })} />
        <Switch checked={settings.fractions} onChange={(fractions) => change({ fractions })}>
          Allow hands that need fractions
        </Switch>
        {form.refusal}
        <div class="dialog-actions">
          <Button onClick={() => setSettings(usualSettings)}>Usual rules</Button>
          <Button type="submit" kind="primary">
            Deal
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
