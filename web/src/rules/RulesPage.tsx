import type { JSX } from "preact";
import { Page } from "../shell/Page";
import { replaceQuery, useAddress } from "../shell/router";
import { Segmented } from "../ui/Segmented";
import { DigitsRules } from "./DigitsRules";
import { MathemRules } from "./MathemRules";
import { PlatesRules } from "./PlatesRules";
import { CountdownRules, TwentyFourRules } from "./TargetRules";
import "./rules.css";

const games = [
  { value: "plates", label: "Plates", Rules: PlatesRules },
  { value: "digits", label: "Digits", Rules: DigitsRules },
  { value: "24", label: "24", Rules: TwentyFourRules },
  { value: "countdown", label: "Countdown", Rules: CountdownRules },
  { value: "mathem", label: "Math 'em", Rules: MathemRules },
] as const;

export default function RulesPage(): JSX.Element {
  const asked = useAddress().query.get("game");
  const { value, Rules } = games.find((game) => game.value === asked) ?? games[0];
  return (
    <Page title="Rules" width="medium">
      <Segmented label="Game" options={games} value={value} onChange={(game) => replaceQuery({ game })} />
      <article class="stack rules" data-section={value}>
        <Rules />
        <p class="muted rules-foot">
          Reckon runs on your device, works offline after one visit, and sends nothing to anyone. It is free
          software under the MIT licence, and carries{" "}
          <a href="./licences.txt">fonts and libraries by others</a>.
        </p>
      </article>
    </Page>
  );
}
