import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { MathemEvaluationView, MathemSubmissionView } from "../../engine/protocol";
import { warn } from "../../saves/useGame";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { notify } from "../../ui/notices";
import { counted } from "../../ui/words";
import { MiniBoard } from "../tiles/MiniBoard";
import { Remarks, Working } from "../Working";
import { type Log, type LogEvent, putOnBoard } from "./log";
import "./log.css";

/** Each board is sixteen drawings, and many more than this at once would hold the page up. */
const eventsAtOnce = 8;

const outcomes: Record<MathemSubmissionView["outcome"], string> = {
  opened: "Right",
  solved: "Right",
  strike: "Strike",
  unknown: "Submitted",
};

async function open(evaluation: MathemEvaluationView): Promise<void> {
  try {
    const { logged } = evaluation;
    const { solution } = await putOnBoard(evaluation);
    if (logged !== null && solution?.module !== logged)
      notify({ text: `The log has ${logged}. Check the edgework and the time.` });
  } catch (error) {
    warn(error);
  }
}

function Evaluation({ event, onClose }: { event: MathemEvaluationView; onClose(): void }): JSX.Element {
  const { id, stage, board, solution, logged, remarks, moves, serial } = event;
  const [showsWorking, setShowsWorking] = useState(false);
  const answer = solution ? (solution.module ?? "hangs") : (logged ?? "unknown");
  return (
    <li class="card log-evaluation">
      <MiniBoard board={board} />
      <div class="log-summary">
        <h3>
          Module {id}, stage {stage}
        </h3>
        {serial && <p class="muted">Bomb {serial}</p>}
        <p>
          Answer <strong>{answer}</strong>
          {solution && !solution.agree && `; by the manual, ${solution.manual}`}
        </p>
        <Button
          small
          onClick={() => {
            onClose();
            open(event);
          }}
        >
          Put on the board
        </Button>
      </div>
      <Remarks sentences={[...remarks, ...(solution?.notes ?? [])]} />
      {solution && (
        <details onToggle={({ currentTarget }) => setShowsWorking(currentTarget.open)}>
          <summary>Working</summary>
          <p class="muted">{moves.join(" ")}</p>
          {showsWorking && <Working solution={solution} />}
        </details>
      )}
    </li>
  );
}

function Entry({ event, onClose }: { event: LogEvent; onClose(): void }): JSX.Element {
  if (event.type === "evaluation") return <Evaluation event={event} onClose={onClose} />;
  if (event.type === "problem") {
    return (
      <li class="log-line log-unknown">
        <Icon name="warning" />
        Line {event.line}: {event.message}
      </li>
    );
  }
  return (
    <li class={`log-line log-${event.outcome}`}>
      <Icon name={event.outcome === "strike" ? "close" : event.outcome === "unknown" ? "help" : "check"} />
      <p>
        <strong>
          {outcomes[event.outcome]}: {event.submitted}
        </strong>{" "}
        on module {event.id}. {event.explanation}
      </p>
    </li>
  );
}

/** The boards and submissions of a game log, in the order logged. A long one shows its end first. */
export function LogDialog({ log, onClose }: { log: Log; onClose(): void }): JSX.Element {
  const [shown, setShown] = useState(eventsAtOnce);
  const first = Math.max(0, log.events.length - shown);
  // Made once, so that showing more does not draw again what is on show.
  const entries = useMemo(
    () => log.events.map((event, index) => <Entry key={index} event={event} onClose={onClose} />),
    [log],
  );
  return (
    <Dialog title="Game log" onClose={onClose}>
      <p class="muted log-name">
        {log.name}
        {log.leftOut > 0 && `, without its first ${counted(log.leftOut, "event")}`}
      </p>
      {log.events.length === 0 && <p>No Math ’em module appears in this log.</p>}
      {first > 0 && (
        <Button small onClick={() => setShown(shown + eventsAtOnce)}>
          Show earlier
        </Button>
      )}
      <ol class="stack log">{entries.slice(first)}</ol>
    </Dialog>
  );
}
