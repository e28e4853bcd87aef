import type { JSX } from "preact";
import type { ResultsChallenge as Challenge, PlayView } from "../../engine/protocol";
import { useQuery } from "../../engine/useQuery";
import { scoreOf } from "../../results/Grid";
import { Trust } from "../../results/Trust";
import { useGame, warn } from "../../saves/useGame";
import { DeadEnd } from "../../shell/DeadEnd";
import { Loading, Page } from "../../shell/Page";
import { useAddress } from "../../shell/router";
import { Button } from "../../ui/Button";
import { duration } from "../../ui/dates";
import { useClicksLeaveNoFocus } from "../../ui/useClicksLeaveNoFocus";
import { kits } from "../kits";
import { Race } from "./Race";
import { SideBySide } from "./SideBySide";
import "./challenge.css";

const title = "Challenge";

function isOpen({ link }: Challenge, { progress }: PlayView): boolean {
  return JSON.stringify(progress?.link) === JSON.stringify(link);
}

function Invitation({ challenge, onStart }: { challenge: Challenge; onStart(): void }): JSX.Element {
  const { grid, link } = challenge;
  const { game } = kits[challenge.game];
  const [friend] = grid.rows;
  return (
    <div class="invitation">
      <p class="eyebrow">{challenge.title}</p>
      <h2>
        <bdi>{friend?.name}</bdi> challenges you
      </h2>
      <p class="invitation-score">{friend && `${scoreOf(grid, friend)} in ${duration(friend.time)}`}</p>
      <p>
        {link.sprint && game.sprint} You get the same {game.noun}s, and see how far your friend had got at
        each moment.
      </p>
      <Button kind="primary" icon="play" autofocus onClick={onStart}>
        Start
      </Button>
      <Trust />
    </div>
  );
}

/** It is played in the player's own save, so a set that they have done already is compared at once. */
function Contest({ code, challenge }: { code: string; challenge: Challenge }): JSX.Element {
  const { game, Puzzle, Ending, ...kit } = kits[challenge.game];
  const shown = useGame(game).view;
  useClicksLeaveNoFocus();
  if (!shown) return <Page title={title} children={<Loading />} />;
  const { view } = shown;
  const scene = { game, ...shown };
  if (!view.progress || !isOpen(challenge, view)) {
    return (
      <Page title={title}>
        <Invitation challenge={challenge} onStart={() => game.follow(challenge.link).catch(warn)} />
      </Page>
    );
  }
  if (view.progress.at_summary) {
    return (
      <Page title={title}>
        <SideBySide {...scene} code={code} progress={view.progress} />
      </Page>
    );
  }
  const Body = view.mark.status === "playing" ? Puzzle : Ending;
  return (
    <Page title={title} class={kit.class}>
      <Race {...scene} challenge={challenge} progress={view.progress} />
      <Body key={`${view.screen} ${view.mark.puzzle}`} {...scene} />
    </Page>
  );
}

export default function ChallengePage(): JSX.Element {
  const code = useAddress().query.get("result") ?? "";
  const { result, error, pending } = useQuery("result.challenge", { code });
  if (pending) return <Page title={title} children={<Loading />} />;
  if (result) return <Contest key={code} code={code} challenge={result} />;
  return (
    <DeadEnd title={title} heading="This challenge cannot be opened" text={error ?? ""}>
      <Button kind="primary" href="#/plates">
        Play Plates
      </Button>
    </DeadEnd>
  );
}
