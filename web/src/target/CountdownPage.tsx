import type { JSX } from "preact";
import { Page } from "../shell/Page";

export default function CountdownPage(): JSX.Element {
  return <Page title="Countdown" />;
}
