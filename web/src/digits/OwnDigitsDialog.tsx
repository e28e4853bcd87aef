import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DigitsBoard } from "../engine/protocol";
import { useForm } from "../forms/useForm";
import type { DialogScene } from "../play/game";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/TextField";
import { PresetPicker, usePresets } from "./PresetPicker";

export function OwnDigitsDialog({ game, board, onClose }: DialogScene<DigitsBoard>): JSX.Element {
  const presets = usePresets();
  const [link, setLink] = useState({ preset: board.preset.id, digits: "" });
  const { takes, example } = presets.find(({ id }) => id === link.preset) ?? board.preset;
  const form = useForm(() => game.attempt({ type: "open", link }).then(onClose));
  return (
    <Dialog title="Your own digits" onClose={onClose}>
      <form class="stack" {...form.handlers}>
        <PresetPicker
          presets={presets}
          value={link.preset}
          onChange={(preset) => setLink({ ...link, preset })}
        />
        <TextField
          numeric
          autofocus
          required
          label={takes}
          placeholder={example}
          value={link.digits}
          onText={(digits) => setLink({ ...link, digits })}
        />
        {form.refusal}
        <Button kind="primary" type="submit">
          Play it
        </Button>
      </form>
    </Dialog>
  );
}
