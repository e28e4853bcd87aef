import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { duration } from "../ui/dates";
import { lazy } from "../ui/lazy";
import { counted } from "../ui/words";
import type { Scene } from "./game";
import { Marks } from "./Marks";
import { OutcomeActions, OutcomePanel } from "./Outcome";
import { Figures, Prize } from "./Score";

const SendDialog = lazy(async () => (await import("../results/SendDialog")).SendDialog);

interface SendButtonProps extends Pick<Scene, "game" | "view"> {
  to: "challenge" | "class";
  kind?: "primary" | "quiet";
}

export function SendButton({ game, view, to, kind = "quiet" }: SendButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind={kind} icon={to === "class" ? "upload" : "bolt"} onClick={() => setOpen(true)}>
        {to === "class" ? "Hand in" : "Challenge a friend"}
      </Button>
      {isOpen && view.progress && (
        <SendDialog
          to={to}
          game={game.name}
          progress={view.progress}
          boast={view.share}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** How a set stands, or how a sprint went. */
export function Summary({ game, view }: Scene): JSX.Element | null {
  if (!view.progress) return null;
  const { marks, link, solved, unaided, points, time, to_beat, finished } = view.progress;
  const isSprint = view.kind === "sprint";
  const title = isSprint ? `Time! ${counted(solved, game.noun)}` : `${solved} of ${marks.length} solved`;
  const go = (index: number): unknown => game.play({ type: "go", index });
  const open = marks.findIndex(({ status }) => status === "playing");

  let [next, onNext] = ["Done", (): unknown => game.play({ type: "next" })];
  if (isSprint)
    [next, onNext] = ["Sprint again", () => game.play({ type: "open", link: { ...link, sprint: "" } })];
  else if (!finished && open >= 0) [next, onNext] = ["Carry on", () => go(open)];

  const figures = {
    Solved: solved,
    "No hints": unaided,
    ...(game.hasPoints && { Points: points }),
    Time: duration(time),
  };
  return (
    <OutcomePanel
      title={title}
      announcement={title}
      prizes={to_beat !== null && solved > to_beat && <Prize icon="star">Personal best</Prize>}
    >
      {!isSprint && <Figures figures={figures} />}
      {link.class ? (
        <div class="dialog-actions">
          <Button onClick={onNext}>{next}</Button>
          <SendButton game={game} view={view} to="class" kind="primary" />
        </div>
      ) : (
        <OutcomeActions onShare={() => game.share(view.link, view.share)} next={next} onNext={onNext} />
      )}
      <div class="dialog-actions">
        <SendButton game={game} view={view} to="challenge" />
        {!link.class && !isSprint && <SendButton game={game} view={view} to="class" />}
      </div>
      <Marks marks={marks} onPick={isSprint ? undefined : go} />
    </OutcomePanel>
  );
}
