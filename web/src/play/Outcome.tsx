import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PlayView } from "../engine/protocol";
import { Button } from "../ui/Button";
import { waitUntilTomorrow } from "../ui/dates";
import { Icon } from "../ui/Icon";
import { Maths } from "../ui/Maths";
import { announce } from "../ui/notices";
import { counted } from "../ui/words";
import type { Options, Scene } from "./game";
import { Prize } from "./Score";
import "./outcome.css";

/** Only the move that solved a puzzle carries its feedback, so a reload does not celebrate again. */
export function useCelebrating(view: PlayView): boolean {
  return useState(view.feedback?.outcome === "solved")[0];
}

interface PanelProps {
  title: string;
  /** What a screen reader is told as it appears. */
  announcement: string;
  prizes?: ComponentChildren;
  children: ComponentChildren;
}

/** Its primary button takes the focus, so Enter goes on. */
export function OutcomePanel({ title, announcement, prizes, children }: PanelProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    announce(announcement);
    panel.current?.querySelector<HTMLElement>(".button-primary")?.focus({ preventScroll: true });
  }, []);
  return (
    <section ref={panel} class="outcome" aria-labelledby="outcome-title">
      <div class="outcome-head">
        <h2 id="outcome-title">{title}</h2>
        {prizes}
      </div>
      {children}
    </section>
  );
}

export function OutcomeActions(props: { onShare(): void; next: string; onNext(): void }): JSX.Element {
  return (
    <div class="dialog-actions">
      <Button icon="share" onClick={props.onShare}>
        Share
      </Button>
      <Button kind="primary" onClick={props.onNext}>
        {props.next}
        <Icon name="right" />
      </Button>
    </div>
  );
}

/** The way to today's puzzle or a set that was left; after today's, when to come back. A set is left in peace. */
function Suggestion({ game, view: { kind, standing, paused } }: Scene): JSX.Element | null {
  const offer = (link: Options, text: string): JSX.Element => (
    <Button
      kind="quiet"
      icon={"chapter" in link ? "road" : "calendar"}
      onClick={() => game.play({ type: "open", link })}
    >
      {text}
    </Button>
  );
  if (kind === "set") return null;
  if (game.hasToday && kind !== "daily" && standing.all.solved < 3)
    return offer({ chapter: "" }, "Learn the tricks on the road trip");
  if (game.hasToday && !standing.daily_done) return offer({ today: "" }, "Play today's five");
  if (!standing.daily_done) return offer({ daily: "" }, `Play today's daily ${game.noun}`);
  if (kind !== "daily") return paused && offer(paused, "Go back to your set");
  return (
    <p class="muted outcome-tomorrow">
      {standing.day_streak > 1 && <b>{standing.day_streak} days in a row. </b>}
      Next daily {game.noun} in {waitUntilTomorrow()}. <a href="#/today">More for today</a>
    </p>
  );
}

interface OutcomeProps extends Scene, Pick<PanelProps, "title" | "announcement"> {
  /** `AnswerRow`s. */
  answers: JSX.Element[];
  /** To share, in place of the view's own. */
  link?: Options | null;
  /** More prizes, and what there is to learn. */
  prize?: ComponentChildren;
  review?: ComponentChildren;
  /** Where the main button leads, if not to the next puzzle. That is then offered below. */
  onward?: { text: string; link: Options };
  children?: ComponentChildren;
}

/** What follows a finished puzzle. */
export function Outcome({
  title,
  announcement,
  answers,
  link,
  prize,
  review,
  onward,
  children,
  ...scene
}: OutcomeProps): JSX.Element {
  const { game, view } = scene;
  const { mark, standing, progress, caveat } = view;
  const next = progress?.finished ? "See results" : `Next ${game.noun}`;
  const prizes = (
    <>
      {prize}
      {mark.points > 0 && <Prize icon="star">+{counted(mark.points, "point")}</Prize>}
      {mark.status === "solved" && !caveat && standing.streak > 1 && (
        <Prize icon="flame">{standing.streak} in a row</Prize>
      )}
    </>
  );
  return (
    <OutcomePanel title={title} announcement={announcement} prizes={prizes}>
      {answers.length > 0 && <dl class="card outcome-answers ruled">{answers}</dl>}
      {caveat && <p class="muted">{caveat}</p>}
      <OutcomeActions
        onShare={() => game.share(link ?? view.link, view.share)}
        next={onward?.text ?? next}
        onNext={() => game.play(onward ? { type: "open", link: onward.link } : { type: "next" })}
      />
      {review}
      {onward ? (
        <Button kind="quiet" icon="skip" onClick={() => game.play({ type: "next" })}>
          {next}
        </Button>
      ) : (
        <Suggestion {...scene} />
      )}
      {children}
    </OutcomePanel>
  );
}

export function AnswerRow(props: {
  name: string;
  detail?: string;
  mathml: string;
  text: string;
}): JSX.Element {
  return (
    <div class="outcome-answer">
      <dt>
        <span class="eyebrow">{props.name}</span> <small>{props.detail}</small>
      </dt>
      <dd>
        <Maths mathml={props.mathml} text={props.text} large />
      </dd>
    </div>
  );
}
