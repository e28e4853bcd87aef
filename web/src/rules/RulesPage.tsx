import type { JSX } from "preact";
import { Page } from "../shell/Page";

export default function RulesPage(): JSX.Element {
  return <Page title="Rules" />;
}
