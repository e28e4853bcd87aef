import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayProgress, TogetherRow } from "../../engine/protocol";
import { useQuery } from "../../engine/useQuery";
import type { Scene } from "../../play/game";
import { OutcomePanel } from "../../play/Outcome";
import { Cell, scoreOf } from "../../results/Grid";
import { Ideas } from "../../results/Ideas";
import { SendDialog } from "../../results/SendDialog";
import { Trust } from "../../results/Trust";
import { Loading } from "../../shell/Page";
import { href } from "../../shell/router";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { duration } from "../../ui/dates";
import { Icon } from "../../ui/Icon";
import { Note } from "../../ui/Note";
import { counted } from "../../ui/words";

function verdictOf(own: TogetherRow, friend: TogetherRow): string {
  if (own.place === friend.place) return "A draw!";
  return own.place < friend.place ? "You win!" : `${friend.name} wins`;
}

/** Both results, and each puzzle with both answers. */
export function SideBySide({
  game,
  view,
  code,
  progress,
}: Scene & { code: string; progress: PlayProgress }): JSX.Element {
  const { result, error } = useQuery("result.challenge", { code, marks: progress.marks });
  const [sending, setSending] = useState(false);
  const [friend, own] = result?.grid.rows ?? [];
  if (error) return <Note tone="fault">{error}</Note>;
  if (!result || !friend || !own) return <Loading />;
  const { grid, reviews, rematch } = result;
  const both = [own, friend];
  const verdict = verdictOf(own, friend);
  return (
    <OutcomePanel title={verdict} announcement={verdict}>
      <div class="duel">
        {both.map((row, side) => (
          <div key={side} class={classes("card", row.place === 1 && "duel-winner")} data-testid="side">
            <bdi>{row.name}</bdi>
            <b>{scoreOf(grid, row)}</b>
            <small>
              {[duration(row.time), row.hints > 0 && counted(row.hints, "hint")].filter(Boolean).join(" · ")}
            </small>
          </div>
        ))}
      </div>
      <div class="dialog-actions">
        <Button icon="share" onClick={() => setSending(true)}>
          Send my result
        </Button>
        {rematch && (
          <Button kind="primary" href={href(`/${game.name}`, rematch)}>
            Rematch
            <Icon name="right" />
          </Button>
        )}
      </div>
      <ol class="card rounds ruled" aria-label="Each puzzle">
        {reviews.map((review, index) => (
          <li key={index} class="stack">
            <div class="round-head">
              {both.map(({ name, marks }, side) => (
                <span key={side} class="round-side">
                  <span class="visually-hidden">{name}:</span>
                  {marks[index] && <Cell mark={marks[index]} mayMiss={grid.counts_points} />}
                  {marks[index]?.time ? duration(marks[index].time) : ""}
                </span>
              ))}
              <h3>{review.title}</h3>
            </div>
            <Ideas review={review} />
          </li>
        ))}
      </ol>
      <Trust />
      {sending && (
        <SendDialog
          to="challenge"
          game={game.name}
          progress={progress}
          boast={view.share}
          onClose={() => setSending(false)}
        />
      )}
    </OutcomePanel>
  );
}
