import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DeadEnd } from "../../shell/DeadEnd";
import { Loading, Page } from "../../shell/Page";
import { replaceQuery, useAddress } from "../../shell/router";
import { Button } from "../../ui/Button";
import { screenChanged } from "../../ui/staleInput";
import { useStore } from "../../ui/store";
import { Door } from "./Door";
import { Host } from "./Host";
import { Line } from "./line";
import { Player } from "./Player";
import { leaveSeat, type Seat, seatIn } from "./seats";
import "../together.css";
import "./room.css";

function Seated({ seat, onLeft }: { seat: Seat; onLeft(): void }): JSX.Element {
  const [line] = useState(() => new Line(seat));
  useLayoutEffect(() => line.open(), []);
  const state = useStore(line.state);
  const { room, closed, isLost } = state;
  useLayoutEffect(screenChanged, [room?.phase, room?.index]);
  const leave = (): void => {
    leaveSeat(seat);
    // A player keeps the code, for whoever has this device next.
    if (seat.name === undefined) replaceQuery({});
    onLeft();
  };

  if (closed) {
    return (
      <DeadEnd title="Room" heading="This room is closed to you" text={closed}>
        <Button kind="primary" onClick={leave}>
          Start afresh
        </Button>
      </DeadEnd>
    );
  }
  if (!room) {
    return (
      <Page title="Room">
        <Loading />
        {isLost && <p class="room-lost">The server cannot be reached. Trying again…</p>}
      </Page>
    );
  }
  const scene = { ...state, line, room };
  return room.you ? (
    <Player key={room.round} {...scene} you={room.you} onLeave={leave} />
  ) : (
    <Host key={room.round} {...scene} />
  );
}

/** `?code=` is a player's way in, and `?host=` the host's way back. Neither holds a key. */
export default function RoomPage(): JSX.Element {
  const { query } = useAddress();
  const [, redraw] = useState({});
  const code = query.get("host") ?? query.get("code") ?? "";
  const seat = seatIn(code.toUpperCase(), query.has("host"));
  return seat ? (
    <Seated key={seat.key} seat={seat} onLeft={() => redraw({})} />
  ) : (
    <Door key={code} code={code} onSeated={() => redraw({})} />
  );
}
