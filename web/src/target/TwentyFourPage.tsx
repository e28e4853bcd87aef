import type { JSX } from "preact";
import { Page } from "../shell/Page";

export default function TwentyFourPage(): JSX.Element {
  return <Page title="24" />;
}
