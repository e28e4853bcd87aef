import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../engine/client";
import { messageOf } from "../../engine/errors";
import type { TogetherNamedSet } from "../../engine/protocol";
import { useQuery } from "../../engine/useQuery";
import { Ideas } from "../../results/Ideas";
import { QrCode } from "../../results/QrCode";
import { DeadEnd } from "../../shell/DeadEnd";
import { wholeNumberIn } from "../../shell/links";
import { Loading, Page } from "../../shell/Page";
import { absoluteHref, amendQuery, href, useAddress } from "../../shell/router";
import { Button, IconButton } from "../../ui/Button";
import { Note } from "../../ui/Note";
import { verbatim } from "../../ui/TextField";
import { useHotkeys } from "../../ui/useHotkeys";
import { kits } from "../kits";
import { FullScreenButton, usePoster } from "../poster";
import { queryOf, setIn } from "./markbook";
import { Timer } from "./Timer";

const title = "Projector";

interface SlideProps {
  set: TogetherNamedSet;
  index: number;
  answers: string[];
  onAnswers(change: (answers: string[]) => string[]): void;
}

function AnswerField({
  set,
  index,
  onAnswers,
  onObjection,
}: SlideProps & { onObjection(text?: string): void }): JSX.Element {
  const [text, setText] = useState("");
  const add = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (text.trim() === "") return;
    // Emptied at once, so that a second Enter adds nothing.
    setText("");
    const objection = await call("result.board", { ...set, index, answers: [text] }).then(
      (board) => board.objection ?? undefined,
      messageOf,
    );
    onObjection(objection);
    if (objection) setText((now) => now || text);
    else onAnswers((answers) => [...answers, text]);
  };
  return (
    <form class="wall-entry" onSubmit={add}>
      <input
        class="field"
        aria-label="An answer from the class"
        placeholder="Name: answer"
        value={text}
        {...verbatim}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit">Add</Button>
    </form>
  );
}

function Slide(props: SlideProps): JSX.Element {
  const { set, index, answers } = props;
  const kit = kits[set.game];
  const { shown, error, hints, hint } = usePoster(kit, { ...set.link, index: String(index) });
  const board = useQuery("result.board", { ...set, index, answers }).result;
  const [revealed, setRevealed] = useState(false);
  const [objection, setObjection] = useState<string>();
  const count = shown?.view.progress?.count ?? undefined;
  const go = (to: number): void => {
    if (to >= 0 && to !== count) amendQuery({ index: to });
  };
  // A presenter's clicker sends the page keys.
  useHotkeys(({ key }) => {
    if (shown && (key === "ArrowRight" || key === "PageDown")) go(index + 1);
    if (shown && (key === "ArrowLeft" || key === "PageUp")) go(index - 1);
  });

  if (error) return <Unopened text={error} />;
  if (!shown) return <Page title={title} class="wall" children={<Loading />} />;
  const review = board && { ...board, missed: revealed ? board.missed : null };
  return (
    <Page title={title} class="wall">
      <div class="wall-main">
        <div class="poster">
          <kit.Poster board={shown.board} />
        </div>
        {hints.length > 0 && (
          <ol class="wall-hints" aria-label="Hints" aria-live="polite">
            {hints.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ol>
        )}
      </div>
      <div class="wall-side">
        <div class="wall-corner">
          <Timer seconds={set.game === "countdown" ? 30 : 120} />
          <QrCode
            link={absoluteHref(`/${set.game}`, { ...set.link, index })}
            label="QR code of this puzzle"
          />
        </div>
        {review && (review.ideas.length > 0 || revealed) ? (
          <Ideas review={review} />
        ) : (
          <p class="wall-aim">{kit.aim}</p>
        )}
        {objection && <Note tone="fault">{objection}</Note>}
      </div>
      <div class="wall-controls">
        <Button kind="quiet" icon="close" href={href("/class", queryOf(set))}>
          Leave
        </Button>
        <span class="wall-place">
          <IconButton
            icon="left"
            label="Earlier puzzle"
            disabled={index === 0}
            onClick={() => go(index - 1)}
          />
          {index + 1}
          {count && ` of ${count}`}
          <IconButton
            icon="right"
            label="Later puzzle"
            disabled={index + 1 === count}
            onClick={() => go(index + 1)}
          />
        </span>
        <Button icon="bulb" aria-disabled={!hint} onClick={hint}>
          Hint
        </Button>
        <Button icon="eye" aria-pressed={revealed} onClick={() => setRevealed(!revealed)}>
          Answer
        </Button>
        <AnswerField {...props} onObjection={setObjection} />
        <FullScreenButton />
      </div>
    </Page>
  );
}

function Unopened({ text }: { text: string }): JSX.Element {
  return (
    <DeadEnd title={title} heading="There is nothing to show" text={text}>
      <Button kind="primary" href="#/class">
        Choose a set
      </Button>
    </DeadEnd>
  );
}

/** One giant puzzle at a time. The boards of answers last until the page is left. */
export default function ProjectorPage(): JSX.Element {
  const { query } = useAddress();
  const set = setIn(query);
  const index = wholeNumberIn(query, "index") ?? 0;
  const [boards, setBoards] = useState<Record<string, string[]>>({});
  if (!set?.link.seed || !Object.hasOwn(kits, set.game))
    return <Unopened text="This address names no set." />;
  const key = JSON.stringify([set, index]);
  return (
    <Slide
      key={key}
      set={set}
      index={index}
      answers={boards[key] ?? []}
      onAnswers={(change) => setBoards((all) => ({ ...all, [key]: change(all[key] ?? []) }))}
    />
  );
}
