import type { JSX } from "preact";
import { Button } from "../../ui/Button";
import { confirmGivingUp } from "../../ui/Daily";
import { HowToPlay } from "../../ui/HowToPlay";
import { Icon } from "../../ui/Icon";
import { useHotkeys } from "../../ui/useHotkeys";
import { capitalised } from "../../ui/words";
import type { View } from "../protocol";
import { Clock } from "../table/Clock";
import { Goal } from "../table/Goal";
import { PlayingTable } from "../table/PlayingTable";
import { play } from "./moves";
import { shareHand } from "./sharing";

export function HandGoal({ view: { source, level, target } }: { view: View }): JSX.Element {
  if (source.kind !== "sprint") {
    return <Goal target={target} right={level && <span class="baize-chip">{capitalised(level)}</span>} />;
  }
  return (
    <Goal
      target={target}
      left={!source.over && <Clock remaining={source.remaining} onZero={() => play({ type: "look" })} />}
      right={
        <span class="baize-chip" data-testid="sprint-score">
          <Icon name="check" />
          {source.solved} solved
        </span>
      }
    />
  );
}

/** A hand that is still being worked on. */
export function Hand({ view }: { view: View }): JSX.Element {
  const isSprint = view.source.kind === "sprint";
  useHotkeys(({ key, ctrlKey, metaKey }) => key === "n" && !ctrlKey && !metaKey && play({ type: "next" }));
  const reveal = async (): Promise<void> => {
    if (await confirmGivingUp("hand", view)) play({ type: "reveal" });
  };
  return (
    <PlayingTable
      table={view}
      play={play}
      look="cards"
      goal={<HandGoal view={view} />}
      aim={
        <>
          Pick a card, an operator and another card. Use every card once.{" "}
          {!isSprint && <HowToPlay game="24" />}
        </>
      }
      withHints={!isSprint}
    >
      {view.may_be_unsolvable && (
        <Button kind="quiet" icon="close" onClick={() => play({ type: "no-solution" })}>
          No solution
        </Button>
      )}
      {!isSprint && (
        <Button kind="quiet" icon="eye" onClick={reveal}>
          Solve
        </Button>
      )}
      {!isSprint && !view.may_be_unsolvable && (
        <Button kind="quiet" icon="link" onClick={() => shareHand(view)}>
          Share
        </Button>
      )}
      <Button kind="quiet" icon="skip" title="N" onClick={() => play({ type: "next" })}>
        {view.source.kind === "dealt" ? "New game" : "Skip"}
      </Button>
    </PlayingTable>
  );
}
