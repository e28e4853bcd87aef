import type { JSX } from "preact";
import type { PlatesLesson, PlayProgress } from "../engine/protocol";
import { Marks } from "../play/Marks";
import { OutcomeActions, OutcomePanel } from "../play/Outcome";
import { Prize } from "../play/Score";
import { SendButton, Summary } from "../play/Summary";
import { Button } from "../ui/Button";
import { Confetti } from "../ui/Confetti";
import { Icon } from "../ui/Icon";
import { Five } from "./Five";
import type { PlatesScene } from "./game";
import { LicencePlate } from "./LicencePlate";

function Arrival({ game, view, board, lesson }: PlatesScene & { lesson: PlatesLesson }): JSX.Element {
  const { next } = lesson;
  const marks = view.progress?.marks ?? [];
  const title = `${board.issuer.name} is in your garage!`;
  return (
    <OutcomePanel title={title} announcement={title}>
      <div class="trophy">
        <LicencePlate plate={marks.at(-1)?.puzzle ?? board.plate} issuer={board.issuer} />
        <Confetti />
      </div>
      <p class="muted outcome-tomorrow">
        {next ? (
          <>
            Next stop: <b class="trick-name">{next.trick.name}</b>
          </>
        ) : (
          "That is the end of the road. You know every trick on it!"
        )}
      </p>
      <div class="dialog-actions">
        <Button kind={next ? "plain" : "primary"} icon="road" href="#/trip">
          Map
        </Button>
        {next && (
          <Button kind="primary" onClick={() => game.play({ type: "open", link: next.link })}>
            Drive on
            <Icon name="right" />
          </Button>
        )}
      </div>
      <SendButton game={game} view={view} to="challenge" />
      <Marks marks={marks} onPick={(index) => game.play({ type: "go", index })} />
    </OutcomePanel>
  );
}

function DayEnd({
  game,
  view,
  stars,
  progress,
}: PlatesScene & { stars: number[]; progress: PlayProgress }): JSX.Element {
  const title = `${stars.reduce((sum, each) => sum + each, 0)} of ${3 * stars.length} stars`;
  const open = progress.marks.findIndex(({ status }) => status === "playing");
  const { day_streak } = view.standing;
  return (
    <OutcomePanel
      title={title}
      announcement={title}
      prizes={day_streak > 1 && <Prize icon="flame">{day_streak} days in a row</Prize>}
    >
      <Five progress={progress} stars={stars} />
      <OutcomeActions
        onShare={() => game.share(view.link, view.share)}
        next={open < 0 ? "More today" : "Carry on"}
        onNext={() => (open < 0 ? location.assign("#/today") : game.play({ type: "go", index: open }))}
      />
      <SendButton game={game} view={view} to="challenge" />
    </OutcomePanel>
  );
}

/** The end of a chapter has its prize, and that of the day's plates its stars. Any other set has the usual summary. */
export function Finale(scene: PlatesScene): JSX.Element {
  const { lesson, today } = scene.board;
  const { progress } = scene.view;
  // A class hands its results in, and the usual summary has the button for that.
  if (!progress || progress.link.class) return <Summary {...scene} />;
  if (lesson && progress.finished) return <Arrival {...scene} lesson={lesson} />;
  return today ? <DayEnd {...scene} stars={today.stars} progress={progress} /> : <Summary {...scene} />;
}
