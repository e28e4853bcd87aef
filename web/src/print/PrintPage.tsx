import type { JSX } from "preact";
import { Page } from "../shell/Page";

export default function PrintPage(): JSX.Element {
  return <Page title="Worksheets" />;
}
