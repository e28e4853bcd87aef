import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { HowToPlay } from "../../ui/HowToPlay";
import { Icon } from "../../ui/Icon";
import { Note } from "../../ui/Note";

export interface Remark {
  text: string;
  /** False for an answer that is not wrong: one that is true but does not score, or is too large to settle. */
  isFault: boolean;
}

/** Every hint so far; on a short screen, one at a time. */
function Hints({ hints }: { hints: string[] }): JSX.Element {
  const [shown, setShown] = useState(hints.length - 1);
  return (
    <div class="note note-hints hints">
      <Icon name="bulb" />
      <ol aria-label="Hints">
        {hints.map((hint, index) => (
          <li key={index} class={classes(index !== shown && "hints-other")}>
            {hint}
          </li>
        ))}
      </ol>
      {hints.length > 1 && (
        <Button small title="Show another hint" onClick={() => setShown((shown + 1) % hints.length)}>
          {shown + 1}/{hints.length}
        </Button>
      )}
    </div>
  );
}

interface AdviceProps {
  game: string;
  /** A sentence, or a note of its own. */
  aim: string | JSX.Element;
  hints: string[];
  remark?: Remark;
}

/** The one place where the game speaks: about the last answer and with hints, or else with the aim. */
export function Advice({ game, aim, hints, remark }: AdviceProps): JSX.Element {
  const aimNote =
    typeof aim === "string" ? (
      <Note tone="aim">
        {aim} <HowToPlay game={game} />
      </Note>
    ) : (
      aim
    );
  return (
    <div class="advice">
      {remark && <Note tone={remark.isFault ? "fault" : "retry"}>{remark.text}</Note>}
      {hints.length > 0 && <Hints key={hints.length} hints={hints} />}
      {!remark && hints.length === 0 && aimNote}
    </div>
  );
}
