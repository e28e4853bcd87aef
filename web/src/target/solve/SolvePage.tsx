import type { JSX } from "preact";
import { flagIn } from "../../shell/links";
import { Page } from "../../shell/Page";
import { amendQuery, href, useAddress } from "../../shell/router";
import { Button, IconButton } from "../../ui/Button";
import { Switch } from "../../ui/Switch";
import { share } from "../../ui/share";
import { TextField } from "../../ui/TextField";
import { rulesIn, settingsQuery } from "../links";
import { OperatorPicker } from "../operators";
import { Solutions } from "../Solutions";
import "./solve.css";

const cardNames = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

function CardPad({ numbers, onChange }: { numbers: string; onChange(numbers: string): void }): JSX.Element {
  return (
    <fieldset class="solve-pad" aria-label="Add a card">
      {cardNames.map((name) => (
        <Button key={name} onClick={() => onChange(`${numbers.trimEnd()} ${name}`.trimStart())}>
          {name}
        </Button>
      ))}
      <Button
        icon="backspace"
        aria-label="Remove the last number"
        onClick={() => onChange(numbers.replace(/[\s,]*[^\s,]*[\s,]*$/, ""))}
      />
    </fieldset>
  );
}

/** The address is this page's only state, so it can always be shared or reloaded. */
export default function SolvePage(): JSX.Element {
  const { query } = useAddress();
  const numbers = query.get("numbers") ?? "";
  const rules = rulesIn(query);
  const listsAll = flagIn(query, "all");
  const setNumbers = (text: string): void => amendQuery({ numbers: text || null });
  const hasBegun = numbers.trim().length > 2 || /\S[\s,]+\S/.test(numbers);

  const tools = (
    <>
      <IconButton icon="link" label="Share this question" onClick={() => share(location.href, "Link")} />
      <Button small icon="play" href={href("/24", hasBegun ? { numbers, ...settingsQuery(rules) } : {})}>
        Play
      </Button>
    </>
  );
  return (
    <Page title="24 solver" tools={tools}>
      <div class="stack">
        <div class="form-row solve-question">
          <TextField label="Numbers or cards" placeholder="3 3 8 8" value={numbers} onText={setNumbers} />
          <TextField
            numeric
            label="Target"
            placeholder="24"
            value={query.get("target") ?? "24"}
            onText={(target) => amendQuery({ target })}
          />
        </div>
        <CardPad numbers={numbers} onChange={setNumbers} />
        <details class="solve-rules">
          <summary>Operators and rules</summary>
          <OperatorPicker
            value={rules.operators}
            onChange={(operators) => amendQuery({ operators: operators.join(",") })}
          />
          <Switch checked={rules.fractions} onChange={(on) => amendQuery({ fractions: on ? 1 : null })}>
            Fractions and negative steps
          </Switch>
          <Switch checked={listsAll} onChange={(on) => amendQuery({ all: on ? 1 : null })}>
            List near-duplicates too
          </Switch>
        </details>
      </div>
      {hasBegun ? (
        <Solutions
          question={{ numbers, ...rules, dropping: !listsAll }}
          onFractions={() => amendQuery({ fractions: 1 })}
        />
      ) : (
        <p class="muted solve-invitation">
          Enter two to seven numbers, and the solutions appear as you type. Try{" "}
          <a href={href("/24/solve", { numbers: "3 3 8 8" })}>3 3 8 8</a>.
        </p>
      )}
    </Page>
  );
}
