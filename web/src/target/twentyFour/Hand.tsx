import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TargetsBoard } from "../../engine/protocol";
import { AnswerButton, SkipButton } from "../../play/Actions";
import type { Scene } from "../../play/game";
import { AnswerRow, Outcome, useCelebrating } from "../../play/Outcome";
import { Button } from "../../ui/Button";
import { useHotkeys } from "../../ui/useHotkeys";
import { capitalised } from "../../ui/words";
import { Solutions } from "../Solutions";
import { Goal } from "../table/Goal";
import { DealtTable, PlayingTable } from "../table/PlayingTable";

export type HandScene = Scene<TargetsBoard>;

function HandGoal({ rules, level }: TargetsBoard): JSX.Element {
  return <Goal target={rules.target} right={level && <span class="chip">{capitalised(level)}</span>} />;
}

export function Hand(scene: HandScene): JSX.Element {
  const { game, view, board } = scene;
  useHotkeys(
    ({ key, ctrlKey, metaKey }) => key === "n" && !ctrlKey && !metaKey && game.play({ type: "next" }),
  );
  return (
    <PlayingTable
      {...scene}
      look="cards"
      goal={<HandGoal {...board} />}
      aim="Pick a card, an operator and another card. Use every card once."
    >
      {board.may_be_unsolvable && (
        <Button kind="quiet" icon="close" onClick={() => game.play({ type: "no-solution" })}>
          No solution
        </Button>
      )}
      <AnswerButton {...scene} />
      {view.may_reveal && !board.may_be_unsolvable && (
        <Button kind="quiet" icon="link" onClick={() => game.share(board.series ?? view.link)}>
          Share
        </Button>
      )}
      <SkipButton {...scene} afresh="New game" />
    </PlayingTable>
  );
}

export function HandSolutions({ board: { numbers, rules, ending } }: HandScene): JSX.Element | null {
  const [fractions, setFractions] = useState(rules.fractions);
  if (!ending?.solution) return null;
  return (
    <Solutions question={{ numbers, ...rules, fractions }} onFractions={() => setFractions(true)} unasked />
  );
}

export function FinishedHand(scene: HandScene): JSX.Element {
  const { view, board } = scene;
  const { yours, solution, message } = board.ending ?? {};
  const won = yours ? `That makes ${board.rules.target}!` : "Well spotted!";
  const lost = solution ? "Here is how" : "Nothing to show";
  return (
    <>
      <DealtTable
        numbers={board.numbers}
        celebrating={useCelebrating(view)}
        look="cards"
        goal={<HandGoal {...board} />}
      />
      <Outcome
        {...scene}
        title={view.mark.status === "solved" ? won : lost}
        announcement={
          view.feedback?.message ?? (solution ? `One solution is ${solution.expression}.` : `${message}`)
        }
        answers={
          yours ? [<AnswerRow key="yours" name="Yours" mathml={yours.mathml} text={yours.expression} />] : []
        }
        link={board.series}
      >
        {!yours && message && <p>{message}</p>}
        <HandSolutions {...scene} />
      </Outcome>
    </>
  );
}
