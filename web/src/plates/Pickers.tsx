import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { levelName } from "../play/LevelPicker";
import { Button, IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { capitalised } from "../ui/words";
import type { PlatesScene } from "./game";
import { isGuided } from "./guide";

const ChoicesDialog = lazy(async () => (await import("./dialogs/ChoicesDialog")).ChoicesDialog);

export function TripLink(): JSX.Element {
  return (
    <Button small kind="quiet" icon="road" href="#/trip">
      Road trip
    </Button>
  );
}

/** One button says the level and the challenge, and leads to both. */
export function Choices(scene: PlatesScene): JSX.Element | null {
  const { view, board } = scene;
  const [isOpen, setOpen] = useState(false);
  if (board.mode_is_fixed || isGuided(view)) return null;
  const mode = capitalised(board.mode);
  const both = `${levelName(view.standing.for_you ? "for-you" : board.pick)} · ${mode}`;
  return (
    <>
      {view.kind === "dealt" ? (
        <Button small aria-label={`Level and challenge: ${both}`} onClick={() => setOpen(true)}>
          {both}
          <Icon name="down" />
        </Button>
      ) : (
        <IconButton icon="settings" label={`Level and challenge: ${mode}`} onClick={() => setOpen(true)} />
      )}
      {isOpen && <ChoicesDialog {...scene} onClose={() => setOpen(false)} />}
    </>
  );
}
