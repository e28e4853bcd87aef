import type { JSX } from "preact";
import type { DigitsDateOrder, DigitsPreset } from "../engine/protocol";
import { useQuery } from "../engine/useQuery";
import type { Tool } from "../plates/tools";
import { PagesField, ToolsField } from "../print/fields";
import { type Instructions, withTools } from "../print/instructions";
import { KeySheet, PuzzleSheet } from "../print/Sheets";
import { type Pages, pagesIn } from "../print/worksheet";
import { listIn, textIn } from "../shell/links";
import { Page } from "../shell/Page";
import { amendQuery, replaceQuery, useAddress } from "../shell/router";
import { Button } from "../ui/Button";
import { formatDate, localDate } from "../ui/dates";
import { Note } from "../ui/Note";
import { Segmented } from "../ui/Segmented";
import { TextField } from "../ui/TextField";
import { dateOrders, localDateOrder } from "./dateOrder";
import { toolsOf, usePresets } from "./PresetPicker";
import { Searching } from "./Searching";
import { useSolving } from "./useSolving";
import "../print/print.css";
import "./sheets.css";

interface Sheet {
  title: string;
  caption: string;
  instructions: Instructions;
  kind: "days" | "targets";
  rows: { label: string | number | undefined; answer: string | undefined }[];
}

/** The lines to fill in, and then the key: one page each. */
function Sheets({ sheet, pages }: { sheet: Sheet; pages: Pages }): JSX.Element {
  const { kind, rows } = sheet;
  const list = (isKey: boolean): JSX.Element => (
    <ul class={`lines lines-${kind} ${isKey ? "lines-key" : ""}`}>
      {rows.map(({ label, answer }) => (
        <li key={label}>
          <b>{label}</b> {isKey && <span>{answer ?? "none known"}</span>}
        </li>
      ))}
    </ul>
  );
  return (
    <div class="sheets">
      {pages !== "key" && <PuzzleSheet {...sheet}>{list(false)}</PuzzleSheet>}
      {pages !== "puzzles" && (
        <KeySheet {...sheet} note="Each shows one short answer. Any true one counts.">
          {list(true)}
        </KeySheet>
      )}
    </div>
  );
}

function MonthFields({
  year,
  month,
  order,
}: {
  year: string;
  month: number;
  order: DigitsDateOrder;
}): JSX.Element {
  const nameOf = (index: number): string =>
    formatDate(`2000-${String(index + 1).padStart(2, "0")}-01`, { month: "long" });
  return (
    <>
      <div class="form-row">
        <label class="labelled labelled-long">
          <span class="eyebrow">Month</span>
          <select
            class="field"
            value={month}
            onChange={(event) => amendQuery({ month: event.currentTarget.value })}
          >
            {Array.from({ length: 12 }, (_, index) => (
              <option key={index} value={index + 1}>
                {nameOf(index)}
              </option>
            ))}
          </select>
        </label>
        <TextField numeric label="Year" value={year} onText={(digits) => amendQuery({ digits })} />
      </div>
      <Segmented
        label="Order"
        showLabel
        options={dateOrders}
        value={order}
        onChange={(chosen) => amendQuery({ order: chosen })}
      />
    </>
  );
}

function Order({ presets, preset }: { presets: DigitsPreset[]; preset: DigitsPreset }): JSX.Element {
  const { query } = useAddress();
  const today = localDate();
  const digits = query.get("digits") ?? (preset.id === "four-fours" ? preset.example : today.slice(0, 4));
  const month = Number(textIn(query, "month") ?? today.slice(5, 7));
  const order = textIn<DigitsDateOrder>(query, "order") ?? localDateOrder();
  const tools = listIn<Tool>(query, "tools") ?? toolsOf(preset);
  const pages = pagesIn(query);

  const { targets, title, task } = preset;
  const days = useQuery("digits.month", targets ? null : { year: Number(digits), month, order, tools });
  const solving = useSolving(targets && { preset: preset.id, digits, targets, tools });
  const instructions = withTools(`${task} Use each digit once. Digits may be joined.`, tools);
  let sheet: Sheet | undefined;
  if (targets && solving.state === "done" && !solving.error) {
    const rows = solving.solutions.map((each) => ({
      label: each.target,
      answer: (each.in_order ?? each.shortest)?.text,
    }));
    sheet = { title, caption: `The digits ${digits}`, instructions, kind: "targets", rows };
  } else if (!targets && days.result && !days.pending) {
    const first = `${String(Number(digits)).padStart(4, "0")}-${String(month).padStart(2, "0")}-01`;
    const rows = days.result.days.map(({ shown, answer }) => ({ label: shown, answer: answer?.text }));
    sheet = {
      title: "Dates",
      caption: formatDate(first, { month: "long", year: "numeric" }),
      instructions,
      kind: "days",
      rows,
    };
  }

  return (
    <>
      <div class="card stack print-order">
        <Segmented
          label="Sheet"
          options={presets.map(({ id, title: label }) => ({ value: id, label }))}
          value={preset.id}
          onChange={(id) => replaceQuery({ preset: id })}
        />
        {!targets && <MonthFields year={digits} month={month} order={order} />}
        {preset.id === "year" && (
          <TextField numeric label="Year" value={digits} onText={(year) => amendQuery({ digits: year })} />
        )}
        <ToolsField value={tools} />
        <PagesField value={pages} />
        {days.error && <Note tone="fault">{days.error}</Note>}
        <Searching {...solving} />
        <Button kind="primary" icon="print" disabled={!sheet} onClick={() => print()}>
          Print
        </Button>
      </div>
      {sheet && <Sheets sheet={sheet} pages={pages} />}
    </>
  );
}

/** A month of dates, or the board of a range. */
export default function PrintPage(): JSX.Element {
  const asked = useAddress().query.get("preset");
  const presets = usePresets().filter(({ targets }) => !targets || targets[0] !== targets[1]);
  const preset = presets.find(({ id }) => id === asked) ?? presets[0];
  return (
    <Page title="Digit sheets" width="wide" class="print">
      {preset && <Order presets={presets} preset={preset} />}
    </Page>
  );
}
