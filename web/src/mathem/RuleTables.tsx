import type { JSX } from "preact";
import { Dialog } from "../ui/Dialog";
import { Segmented } from "../ui/Segmented";
import { Store, useStore } from "../ui/store";
import { capitalised } from "../ui/words";
import { useRules } from "./rules";
import { Tile } from "./tiles/Tile";
import "./rule-tables.css";

function Variables(): JSX.Element {
  const { variables, colours, faces } = useRules();
  return (
    <ul class="tables-rows">
      {variables.map(({ face, rule, by_colour }) => (
        <li key={face}>
          <Tile face={face} />
          <div>
            <strong>
              {face} · {faces.find((each) => each.face === face)?.nickname}
            </strong>
            <p>{rule}</p>
            {by_colour.length > 0 && (
              <dl class="tables-colours">
                {colours.map(({ colour, name }, index) => (
                  <div key={colour} data-colour={colour}>
                    <dt>{capitalised(name)}</dt>
                    <dd>{by_colour[index]}</dd>
                  </div>
                ))}
              </dl>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

function Operators(): JSX.Element {
  return (
    <ul class="tables-rows">
      {useRules().operators.map(({ operator, name, rule }) => (
        <li key={operator}>
          <span class="tables-pair">
            {[...operator].map((face, index) => (
              <Tile key={index} face={face} />
            ))}
          </span>
          <div>
            <strong>
              <code>{operator}</code> {name}
            </strong>
            <p>{rule}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

function Reading(): JSX.Element {
  const { reading, departures, faces } = useRules();
  const sentences = (texts: string[]): JSX.Element[] => texts.map((text) => <li key={text}>{text}</li>);
  return (
    <>
      <div class="tables-constants" role="img" aria-label="The constants 0 to 9, counted in pips">
        {faces.map(({ face, kind }) => kind === "constant" && <Tile key={face} face={face} tag={face} />)}
      </div>
      <ol class="tables-sentences">{sentences(reading)}</ol>
      <h3>Where a real bomb differs</h3>
      <ul class="tables-sentences">{sentences(departures)}</ul>
    </>
  );
}

const tables = { Variables, Operators, Reading };
type TableName = keyof typeof tables;

const options = Object.keys(tables) as TableName[];

/** A player goes back and forth, so the tables open where they were closed. */
const lastRead = new Store<TableName>("Variables");

export function RuleTables(): JSX.Element {
  const name = useStore(lastRead);
  const Table = tables[name];
  return (
    <>
      <Segmented label="Table" options={options} value={name} onChange={(value) => lastRead.set(value)} />
      <Table />
    </>
  );
}

export function RuleTablesDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Rule tables" wide onClose={onClose}>
      <RuleTables />
    </Dialog>
  );
}
