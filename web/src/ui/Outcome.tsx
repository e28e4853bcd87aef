import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { Maths } from "./Maths";
import { announce } from "./notices";
import "./outcome.css";

interface OutcomeProps {
  title: string;
  /** What a screen reader is told as it appears. */
  announcement: string;
  prizes?: ComponentChildren;
  children: ComponentChildren;
}

/** What follows a finished puzzle. Its primary button takes the focus, so Enter goes on. */
export function OutcomePanel({ title, announcement, prizes, children }: OutcomeProps): JSX.Element {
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

interface ActionsProps {
  shareIcon?: "share" | "link";
  onShare(): void;
  next: string;
  onNext(): void;
}

export function OutcomeActions({ shareIcon = "share", onShare, next, onNext }: ActionsProps): JSX.Element {
  return (
    <div class="dialog-actions">
      <Button icon={shareIcon} onClick={onShare}>
        Share
      </Button>
      <Button kind="primary" onClick={onNext}>
        {next}
        <Icon name="right" />
      </Button>
    </div>
  );
}

/** A row of `<dl class="card outcome-answers">`. */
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
