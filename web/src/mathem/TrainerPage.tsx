import type { JSX } from "preact";
import { Page } from "../shell/Page";

export default function TrainerPage(): JSX.Element {
  return <Page title="Trainer" />;
}
