import type { JSX } from "preact";
import { Page } from "../shell/Page";

export default function PlatesPage(): JSX.Element {
  return <Page title="Plates" />;
}
