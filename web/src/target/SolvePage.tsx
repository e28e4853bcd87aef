import type { JSX } from "preact";
import { Page } from "../shell/Page";

export default function SolvePage(): JSX.Element {
  return <Page title="24 solver" />;
}
