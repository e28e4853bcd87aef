import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/words";
import { LevelPicker } from "../LevelPicker";
import type { Level, View } from "../protocol";
import { play } from "./moves";

export interface Challenge {
  seed: string;
  level: Level | null;
}

interface SprintDialogProps {
  view: View;
  /** A friend's sprint, whose hands are fixed. */
  challenge?: Challenge;
  onClose(): void;
}

export function SprintDialog({ view, challenge, onClose }: SprintDialogProps): JSX.Element {
  const [level, setLevel] = useState(challenge ? challenge.level : view.settings.level);
  const best = view.statistics.best_sprints[level ?? "any"];
  const start = (): void => {
    onClose();
    play({ type: "sprint", level, seed: challenge?.seed });
  };
  return (
    <Dialog title="Two-minute sprint" onClose={onClose}>
      <p>
        Solve as many hands as you can, with no hints.{" "}
        {challenge && "You get the same hands as your friend. "}
        {best > 0 && `Your best at this level is ${counted(best, "hand")}.`}
      </p>
      {!challenge && <LevelPicker value={level} onChange={setLevel} />}
      <Button kind="primary" icon="play" autofocus onClick={start}>
        Start the clock
      </Button>
    </Dialog>
  );
}
