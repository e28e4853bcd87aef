import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useForm } from "../../forms/useForm";
import type { DialogScene } from "../../play/game";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { verbatim } from "../../ui/TextField";
import "./dialogs.css";

export function OwnPlateDialog({ game, view, onClose }: DialogScene): JSX.Element {
  const [plate, setPlate] = useState("");
  const form = useForm(() => game.attempt({ type: "open", link: { plate } }).then(onClose));
  return (
    <Dialog title="Type in a plate" onClose={onClose}>
      <form class="own-plate" {...form.handlers}>
        <label for="own-plate" class="muted">
          Three to eight digits, from the car in front or anywhere else. Letters and dashes are ignored.
        </label>
        <input
          id="own-plate"
          class="field"
          inputMode="numeric"
          {...verbatim}
          autofocus
          required
          pattern=".*\S.*"
          placeholder="ABC-1372"
          aria-invalid={form.refusal !== undefined}
          value={plate}
          onInput={(event) => setPlate(event.currentTarget.value)}
        />
        <Button kind="primary" type="submit">
          Play it
        </Button>
        {form.refusal}
      </form>
      <Button icon="link" onClick={() => game.share({ plate: view.mark.puzzle })}>
        Share a link to {view.mark.puzzle}
      </Button>
    </Dialog>
  );
}
