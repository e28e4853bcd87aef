import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomJoined, RoomOpened, RoomPace, RoomSent } from "../../engine/protocol";
import { useForm } from "../../forms/useForm";
import { NameField, ownName } from "../../results/name";
import { Trust } from "../../results/Trust";
import { randomSeed } from "../../saves/useGame";
import { DeadEnd } from "../../shell/DeadEnd";
import { Loading, Page } from "../../shell/Page";
import { replaceQuery } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Segmented } from "../../ui/Segmented";
import { TextField } from "../../ui/TextField";
import { SetForm } from "../SetForm";
import { Ways } from "../Ways";
import { addressOf, seatIn, seats, takeSeat } from "./seats";
import { ask, useService } from "./service";

const paces: Record<RoomPace, { label: string; words: string; limits: number[] }> = {
  led: {
    label: "Led",
    words: "One puzzle at a time, with everybody’s answers after each.",
    limits: [30, 60, 120],
  },
  race: { label: "Race", words: "All the puzzles at once, with a live scoreboard.", limits: [120, 300, 600] },
  own: { label: "Own pace", words: "Homework: players come and go for up to 30 days.", limits: [] },
};

interface DoorProps {
  /** From the link that was followed. */
  code: string;
  onSeated(): void;
}

function Join({ code: linked, onSeated }: DoorProps): JSX.Element {
  const [typed, setTyped] = useState(linked);
  const [name, setName] = useState(ownName.value);
  // If the reply is lost, asking again with this gets the same seat.
  const [ticket] = useState(() => randomSeed() + randomSeed() + randomSeed());

  const form = useForm(async () => {
    let code = (/code=(\w+)/.exec(typed)?.[1] ?? typed)
      .normalize("NFKC")
      .replace(/[^\p{L}\d]/gu, "")
      .toUpperCase();
    if (!code) throw new Error("Type the code that the host shows.");
    if (!seatIn(code, false)) {
      const joined = await ask<RoomJoined>(`/${encodeURIComponent(code)}/players`, {
        body: { name, ticket },
      });
      code = joined.code;
      takeSeat({ code, key: joined.key, name: joined.name });
      ownName.set(joined.name);
    }
    replaceQuery({ code });
    onSeated();
  });

  return (
    <form
      class="card stack"
      {...form.handlers}
      ref={(element) =>
        void (
          linked &&
          document.activeElement === document.body &&
          element?.querySelectorAll("input")[1]?.focus()
        )
      }
    >
      <h2>Join a room</h2>
      <TextField label="Room code" autocapitalize="characters" value={typed} onText={setTyped} />
      <NameField value={name} onText={setName} />
      {form.refusal}
      <Button type="submit" kind="primary">
        Join
      </Button>
    </form>
  );
}

function Hosting(): JSX.Element {
  const [pace, setPace] = useState<RoomPace>("led");
  const [limit, setLimit] = useState(0);
  const { words, limits } = paces[pace];
  const seconds = limits.includes(limit) ? limit : 0;
  const open: Parameters<typeof SetForm>[0]["onSubmit"] = async (game, { count, ...settings }) => {
    const body: RoomSent["open"] = { game, pace, count: Number(count), seconds: seconds || null, settings };
    const { code, key } = await ask<RoomOpened>("", { body });
    takeSeat({ code, key });
    location.hash = addressOf({ code });
  };
  const times = limits.map((value) => ({ value, label: value < 60 ? `${value} s` : `${value / 60} min` }));
  return (
    <section class="card stack">
      <h2>Host a room</h2>
      <SetForm action="Open the room" onSubmit={open}>
        <Segmented<RoomPace>
          label="Pace"
          options={Object.entries(paces).map(([value, { label }]) => ({ value: value as RoomPace, label }))}
          value={pace}
          onChange={setPace}
        />
        <p class="muted">{words}</p>
        {times.length > 0 && (
          <Segmented<number>
            label="Clock"
            showLabel
            options={[{ value: 0, label: "None" }, ...times]}
            value={seconds}
            onChange={setLimit}
          />
        )}
      </SetForm>
    </section>
  );
}

function KeptSeats(): JSX.Element {
  const ways = seats().map((seat) => {
    const day = new Date(seat.taken).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
    return { href: addressOf(seat), name: seat.code, detail: `As ${seat.name ?? "host"} · ${day}` };
  });
  return <Ways title="Your rooms" ways={ways} />;
}

/** The way into a room, or to one's own. Whoever has followed a room's link is only asked for a name. */
export function Door(props: DoorProps): JSX.Element {
  const service = useService();
  if (service === undefined) return <Page title="Room" children={<Loading />} />;
  if (!service) {
    return (
      <DeadEnd
        title="Room"
        heading="No live rooms here"
        text="Rooms need a connection to a computer that runs “reckon serve”. These ways to play together work anywhere."
      >
        <Button kind="primary" href="#/class">
          Set homework, or use the projector
        </Button>
        <Button href="#/plates?sprint">Sprint, then challenge a friend</Button>
      </DeadEnd>
    );
  }
  if (props.code) return <Page title="Room" children={<Join {...props} />} />;
  return (
    <Page title="Room" width="medium" class="door">
      <div class="stack">
        <Join {...props} />
        <KeptSeats />
      </div>
      <div class="stack">
        <Hosting />
        <Trust />
      </div>
    </Page>
  );
}
