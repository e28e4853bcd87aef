import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomSeat } from "../../engine/protocol";
import { warn } from "../../saves/useGame";
import { replaceQuery } from "../../shell/router";
import { Button, IconButton } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import { Dialog } from "../../ui/Dialog";
import { notify } from "../../ui/notices";
import { Switch } from "../../ui/Switch";
import { verbatim } from "../../ui/TextField";
import type { RoomScene } from "./parts";
import { leaveSeat, type Move } from "./seats";

function PlayerRow({
  player: { id, name },
  send,
}: {
  player: RoomSeat;
  send(move: Move): Promise<unknown>;
}): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const rename = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await send({ type: "rename", player: id, name: draft ?? name })) setDraft(undefined);
  };
  const remove = async (): Promise<unknown> =>
    (await confirm({
      title: `Remove ${name}?`,
      text: "Their work is erased. Lock the room to keep them out.",
      yes: "Remove",
    })) && send({ type: "remove", player: id });
  return (
    <form class="room-row" onSubmit={rename}>
      <input
        class="field"
        aria-label={`Name of ${name}`}
        value={draft ?? name}
        {...verbatim}
        onInput={(event) => setDraft(event.currentTarget.value)}
      />
      {draft !== undefined && draft !== name && <Button type="submit">Rename</Button>}
      <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />
    </form>
  );
}

export function ManageDialog({ line, room, onClose }: RoomScene & { onClose(): void }): JSX.Element {
  const send = (move: Move): Promise<unknown> => line.send(move).catch(warn);
  const finish = async (): Promise<void> => {
    const question = { title: "Finish now?", text: "The other puzzles will not be played.", yes: "Finish" };
    if ((await confirm(question)) && (await send({ type: "finish" }))) onClose();
  };
  const erase = async (): Promise<void> => {
    const text = "Every name and answer is erased from the server, for good.";
    if (
      !(
        (await confirm({ title: "Delete this room?", text, yes: "Delete" })) &&
        (await send({ type: "delete" }))
      )
    )
      return;
    leaveSeat(line.seat);
    replaceQuery({});
    notify({ text: "The room is deleted." });
  };
  // As they joined, so that no row moves under the host's hand.
  const players = [...room.players].sort((one, other) => one.id - other.id);
  return (
    <Dialog title={`Room ${room.code}`} onClose={onClose}>
      <Switch checked={room.scoreboard} onChange={(shown) => send({ type: "scoreboard", shown })}>
        Show the scoreboard
      </Switch>
      <Switch checked={room.locked} onChange={(locked) => send({ type: "lock", locked })}>
        Lock the room
      </Switch>
      {players.length > 0 && (
        <div class="stack">
          <h3>Players</h3>
          {players.map((player) => (
            <PlayerRow key={player.id} player={player} send={send} />
          ))}
        </div>
      )}
      <p class="muted">
        Only this browser can host the room. It is erased on{" "}
        {new Date(room.expires).toLocaleDateString("en-GB", { day: "numeric", month: "long" })}.
      </p>
      <div class="dialog-actions">
        <Button href="#/room">All rooms</Button>
        {room.pace === "led" && (room.phase === "playing" || room.phase === "reveal") && (
          <Button onClick={finish}>Finish now</Button>
        )}
        <Button onClick={erase}>Delete room</Button>
      </div>
    </Dialog>
  );
}
