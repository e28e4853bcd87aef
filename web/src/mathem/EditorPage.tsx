import type { JSX } from "preact";
import { Page } from "../shell/Page";

export default function EditorPage(): JSX.Element {
  return <Page title="Math 'em" />;
}
