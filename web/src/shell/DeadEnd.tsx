import type { ComponentChildren, JSX } from "preact";
import { Page } from "./Page";

interface DeadEndProps {
  title: string;
  heading: string;
  text: string;
  /** The ways on. */
  children: ComponentChildren;
}

export function DeadEnd({ title, heading, text, children }: DeadEndProps): JSX.Element {
  return (
    <Page title={title}>
      <div class="dead-end" role="alert">
        <h2>{heading}</h2>
        <p>{text}</p>
        {children}
      </div>
    </Page>
  );
}
