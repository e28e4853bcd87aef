import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { LevelPicker } from "../play/LevelPicker";
import { Page } from "../shell/Page";
import { amendQuery, href, useAddress } from "../shell/router";
import { OperatorPicker } from "../target/operators";
import { Button } from "../ui/Button";
import { Note } from "../ui/Note";
import { announce } from "../ui/notices";
import { Segmented } from "../ui/Segmented";
import { seedWord } from "../ui/seedWord";
import { copy } from "../ui/share";
import { TextField } from "../ui/TextField";
import { capitalised } from "../ui/words";
import { PagesField, ToolsField } from "./fields";
import { isLoopback } from "./reach";
import { Sheets } from "./Sheets";
import { type Order, orderIn, useWorksheet } from "./worksheet";
import "./print.css";

const games = [
  { value: "plates", label: "Plates" },
  { value: "24", label: "24" },
  { value: "digits", label: "Dates and years" },
] as const;

const fractionChoices = [
  { value: "never", label: "Never", query: { fractions: null, solvability: null } },
  { value: "allowed", label: "Allowed", query: { fractions: 1, solvability: null } },
  { value: "needed", label: "Needed", query: { fractions: 1, solvability: "fractions", level: null } },
];

function Tools({ order }: { order: Order }): JSX.Element {
  if (order.game === "plates") return <ToolsField value={order.tools} />;
  return (
    <div class="labelled">
      <span class="eyebrow">Operators</span>
      <OperatorPicker
        value={order.rules.operators}
        onChange={(operators) => amendQuery({ operators: operators.join(",") })}
      />
      <Segmented
        label="Fractions"
        showLabel
        options={fractionChoices}
        value={order.needsFractions ? "needed" : order.rules.fractions ? "allowed" : "never"}
        onChange={(choice) => amendQuery(fractionChoices.find(({ value }) => value === choice)?.query ?? {})}
      />
    </div>
  );
}

export default function PrintPage(): JSX.Element {
  const { query } = useAddress();
  const order = orderIn(query);
  const { sheet, error, pending } = useWorksheet(order);
  const isReady = sheet !== undefined && !pending;

  useLayoutEffect(() => {
    if (!query.has("seed")) amendQuery({ seed: seedWord() });
  }, [query]);
  useEffect(() => {
    if (error && query.has("seed")) announce(error);
  }, [error]);

  return (
    <Page title="Worksheets" width="wide" class="print">
      <div class="card stack print-order">
        <Segmented
          label="Game"
          options={games}
          value={order.game}
          onChange={(game) =>
            game === "digits" ? location.assign(href("/digits/print")) : amendQuery({ game })
          }
        />
        <LevelPicker value={order.level} onChange={(level) => amendQuery({ level })} />
        <Tools order={order} />
        <div class="form-row">
          <TextField
            label="Seed word"
            maxLength={40}
            value={query.get("seed") ?? ""}
            onText={(seed) => amendQuery({ seed })}
          />
          <TextField
            numeric
            label="Puzzles"
            value={query.get("count") ?? order.count}
            onText={(count) => amendQuery({ count })}
          />
        </div>
        <PagesField value={order.pages} />
        {error && <Note tone="fault">{error}</Note>}
        <div class="dialog-actions">
          <Button icon="link" disabled={!isReady} onClick={() => sheet && copy(sheet.link, "Class link")}>
            Copy class link
          </Button>
          <Button kind="primary" icon="print" disabled={!isReady} onClick={() => print()}>
            Print
          </Button>
        </div>
        <p class="muted">
          The answer key prints on a page of its own. The link gives everyone the same puzzles to play, with
          no accounts.{" "}
          {isLoopback(location.href) && (
            <b>
              At this address it opens on this computer only. For a class, open Reckon at an address that
              their devices can reach.
            </b>
          )}
        </p>
      </div>
      {sheet && (
        <Sheets
          sheet={sheet}
          pages={order.pages}
          caption={`${order.level ? capitalised(order.level) : "Mixed levels"} · ${order.seed}`}
        />
      )}
    </Page>
  );
}
