// What the host and the players both see.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors";
import type { RoomSeat, RoomView, TogetherReview } from "../../engine/protocol";
import { TimeLeft } from "../../play/Clock";
import { Ideas } from "../../results/Ideas";
import { Confetti } from "../../ui/Confetti";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Note } from "../../ui/Note";
import type { Line, LineState } from "./line";

export interface RoomScene extends LineState {
  line: Line;
  room: RoomView;
}

/** Asks again whenever `version` changes or the connection comes back, but lets a burst of changes pass first. */
export function useFetched<Reply>(
  { line, isLost }: RoomScene,
  path: string,
  version = "",
): { reply?: Reply; error?: string } {
  const [fetched, setFetched] = useState<{ reply?: Reply; error?: string }>({});
  useEffect(() => {
    let isWanted = !isLost;
    const get = async (): Promise<unknown> => {
      const reply: Reply = await (await line.get(path)).json();
      return isWanted && setFetched({ reply });
    };
    const waiting = setTimeout(
      () =>
        isWanted &&
        get().catch((error: unknown) => setFetched((last) => ({ ...last, error: messageOf(error) }))),
      fetched.reply ? 400 : 0,
    );
    return () => {
      isWanted = false;
      clearTimeout(waiting);
    };
  }, [path, version, isLost]);
  return fetched;
}

export function Review({ index, ...scene }: RoomScene & { index: number }): JSX.Element | null {
  const names = scene.room.players.map(({ name }) => name).sort();
  const { reply, error } = useFetched<TogetherReview>(scene, `reviews/${index}`, String(names));
  if (reply) return <Ideas review={reply} />;
  return error ? <Note tone="fault">{error}</Note> : null;
}

/** Only the server ends anything, so at zero it just waits. */
export function RoomClock({ deadline }: RoomScene): JSX.Element | null {
  const remaining = useMemo(() => Math.max((deadline ?? 0) - Date.now(), 0), [deadline]);
  return deadline ? <TimeLeft remaining={remaining} onZero={() => undefined} /> : null;
}

export function Connection({ isLost, unsent }: RoomScene): JSX.Element | null {
  if (!isLost) return null;
  return (
    <p class="room-lost" role="status">
      Reconnecting… {unsent.length > 0 && "Your answer is kept."}
    </p>
  );
}

/** The best few, and the viewer wherever they are. */
export function Scoreboard({
  room: { players, you, phase },
  most,
}: {
  room: RoomView;
  most: number;
}): JSX.Element {
  const best = Math.max(1, ...players.map(({ score }) => score ?? 0));
  return (
    <ol class="stack scoreboard" aria-label="Scoreboard">
      {players.map(
        ({ id, name, score, done, place }, at) =>
          (at < most || id === you?.id) && (
            <li
              key={id}
              class={classes(id === you?.id && "scoreboard-own")}
              style={{ "--share": (score ?? 0) / best }}
            >
              <small>{score ? (phase === "playing" ? at + 1 : place) : "–"}</small>
              <bdi>{name}</bdi>
              {done && phase === "playing" && <Icon name="check" />}
              <b>{score}</b>
            </li>
          ),
      )}
    </ol>
  );
}

export function Podium({ players }: { players: RoomSeat[] }): JSX.Element {
  const winners = players.filter(({ score }) => score).slice(0, 3);
  if (winners.length === 0) return <p class="room-words">Nobody scored this time.</p>;
  return (
    <div class="podium">
      <ol aria-label="Podium">
        {winners.map(({ id, name, score, place }) => (
          <li key={id} data-place={place}>
            <bdi>{name}</bdi>
            <span>
              <b>{place}</b> <small>Score {score}</small>
            </span>
          </li>
        ))}
      </ol>
      <Confetti />
    </div>
  );
}

export function doneCount({ players }: RoomView): string {
  return `${players.filter(({ done }) => done).length} of ${players.length} done`;
}
