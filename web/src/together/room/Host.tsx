import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TogetherGrid } from "../../engine/protocol";
import { isLoopback } from "../../print/reach";
import { QrCode } from "../../results/QrCode";
import { Trust } from "../../results/Trust";
import { warn } from "../../saves/useGame";
import { Page } from "../../shell/Page";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import { Icon } from "../../ui/Icon";
import { Note } from "../../ui/Note";
import { announce } from "../../ui/notices";
import { copy } from "../../ui/share";
import { counted } from "../../ui/words";
import { kits } from "../kits";
import { FullScreenButton, usePoster } from "../poster";
import { downloadCsv, Results } from "../Results";
import { ManageDialog } from "./ManageDialog";
import {
  Connection,
  doneCount,
  Podium,
  Review,
  RoomClock,
  type RoomScene,
  Scoreboard,
  useFetched,
} from "./parts";
import { addressOf, type Move } from "./seats";
import { useService } from "./service";

interface HostScene extends RoomScene {
  /** The players' way in. */
  link: string;
}

function Invitation({ room, link }: HostScene): JSX.Element {
  if (room.locked) {
    return (
      <p class="room-invitation room-locked">
        <Icon name="lock" /> Locked
      </p>
    );
  }
  return (
    <div class="room-invitation">
      <QrCode link={link} label="QR code to join" />
      <p>
        <span>{link.replace(/^https?:\/\/|\?code=.*/g, "")}</span> <b data-testid="code">{room.code}</b>
      </p>
    </div>
  );
}

function Lobby(scene: HostScene): JSX.Element {
  const { room, link } = scene;
  const { game } = kits[room.game];
  return (
    <>
      <div class="wall-main room-lobby">
        <Invitation {...scene} />
        {isLoopback(link) && (
          <Note tone="retry">
            At this address only this computer can join. For a class, run “reckon serve --host 0.0.0.0”.
          </Note>
        )}
      </div>
      <div class="wall-side">
        <p class="wall-title">
          <b>{counted(room.players.length, "player")}</b> {game.title} · {counted(room.count, game.noun)}
        </p>
        <ul class="room-players" aria-label="Players">
          {room.players.map(({ id, name }) => (
            <li key={id}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

function Poster({ room }: HostScene): JSX.Element {
  const kit = kits[room.game];
  const { shown, error } = usePoster(kit, room.puzzles[room.index]?.link ?? {});
  return <div class="poster">{shown ? <kit.Poster board={shown.board} /> : error}</div>;
}

function Playing(scene: HostScene): JSX.Element {
  const { room } = scene;
  const isLed = room.pace === "led";
  return (
    <>
      <div class="wall-main">
        {isLed && <Poster key={room.index} {...scene} />}
        {!isLed && room.scoreboard ? (
          <Scoreboard room={room} most={10} />
        ) : (
          <p class="wall-title room-words">{kits[room.game].aim}</p>
        )}
      </div>
      <div class="wall-side room-side">
        <RoomClock {...scene} />
        <h2>{doneCount(room)}</h2>
        <Invitation {...scene} />
      </div>
    </>
  );
}

function Reveal(scene: HostScene): JSX.Element {
  const { room } = scene;
  return (
    <>
      <div class="wall-main room-answers">
        <Review key={room.index} {...scene} index={room.index} />
      </div>
      <div class="wall-side room-reveal">
        <Poster {...scene} />
        {room.scoreboard && <Scoreboard room={room} most={5} />}
      </div>
    </>
  );
}

/** The grid, while work comes in at each player's own pace and once any room is over. */
function Marking({ controls, ...scene }: HostScene & { controls: ComponentChildren }): JSX.Element {
  const { line, room } = scene;
  const { reply: grid, error } = useFetched<TogetherGrid>(
    scene,
    "results",
    JSON.stringify([room.phase, room.players]),
  );
  const save = async (): Promise<void> =>
    downloadCsv(room.code, await (await line.get("results.csv")).text());
  const isOver = room.phase === "over";
  return (
    <>
      {!isOver && <Invitation {...scene} />}
      {isOver && room.scoreboard && <Podium players={room.players} />}
      {isOver && !room.scoreboard && (
        <div class="room-words">
          <h2>That’s all!</h2>
          <Button onClick={() => line.send({ type: "scoreboard", shown: true }).catch(warn)}>
            Show the podium
          </Button>
        </div>
      )}
      {controls}
      {/* This screen may be the projector. */}
      <details class="room-results" open={room.scoreboard || room.pace === "own"}>
        <summary>Results of {counted(room.players.length, "player")}</summary>
        <div class="stack">
          {error && <Note tone="fault">{error}</Note>}
          {grid && <Results grid={grid} review={(index) => <Review {...scene} index={index} />} />}
          <div class="desk-actions">
            <Button icon="download" onClick={() => save().catch(warn)}>
              Download CSV
            </Button>
          </div>
        </div>
      </details>
      <Trust />
    </>
  );
}

type Step = [label: string, move: Move, question?: { title: string; text: string }];

/** The one thing that the host does next. */
function stepOf({ room: { phase, pace, index, count, game } }: RoomScene): Step {
  if (phase === "lobby") return ["Start", { type: "start" }];
  if (phase === "over") {
    const text =
      "Everybody stays, and gets new puzzles. These results are erased, so download any that you need first.";
    return ["Play again", { type: "again" }, { title: "Play again?", text }];
  }
  if (pace !== "led")
    return ["Finish", { type: "finish" }, { title: "Finish now?", text: "No more answers will be taken." }];
  if (phase === "playing") return ["Show answers", { type: "reveal", index }];
  return [index + 1 < count ? `Next ${kits[game].game.noun}` : "Finish", { type: "next", index }];
}

export function Host(plain: RoomScene): JSX.Element {
  const { line, room } = plain;
  const address = useService()?.address;
  const here = (isLoopback(location.href) && address) || location.origin + location.pathname;
  const scene = { ...plain, link: new URL(addressOf({ code: room.code, name: "" }), here).href };
  const [isManaging, setManaging] = useState(false);
  const [label, move, question] = stepOf(scene);
  const isLed = room.pace === "led" && room.phase !== "lobby" && room.phase !== "over";
  useEffect(() => announce(`Room ${room.code}. Next: ${label}.`), [label]);

  const step = async (): Promise<unknown> =>
    (!question || (await confirm({ ...question, yes: label }))) && line.send(move).catch(warn);
  const controls = (
    <div class="wall-controls">
      <Button icon="settings" onClick={() => setManaging(true)}>
        Manage
      </Button>
      {!isLed && room.phase !== "over" && (
        <Button kind="quiet" icon="link" onClick={() => copy(scene.link, "Link")}>
          Copy link
        </Button>
      )}
      <FullScreenButton />
      <span class="wall-place room-place">{isLed && `${room.index + 1} of ${room.count}`}</span>
      <Button kind="primary" onClick={step}>
        {label}
        <Icon name="right" />
      </Button>
    </div>
  );
  const isMarking = room.phase === "over" || (room.pace === "own" && room.phase === "playing");
  const Slide = room.phase === "lobby" ? Lobby : room.phase === "reveal" ? Reveal : Playing;
  return (
    <Page title="Room" width="wide" class={isMarking ? "room-desk" : "wall"}>
      <Connection {...scene} />
      {isMarking ? (
        <Marking {...scene} controls={controls} />
      ) : (
        <>
          <Slide {...scene} />
          {controls}
        </>
      )}
      {isManaging && <ManageDialog {...scene} onClose={() => setManaging(false)} />}
    </Page>
  );
}
