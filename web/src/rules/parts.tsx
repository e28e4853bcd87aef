import type { ComponentChildren, JSX } from "preact";
import { Button } from "../ui/Button";

/** Arithmetic within a sentence. */
export function Sum({ children }: { children: string }): JSX.Element {
  return <span class="rules-sum">{children}</span>;
}

interface TableProps {
  heads: string[];
  rows: [string, ...ComponentChildren[]][];
}

export function Table({ heads, rows }: TableProps): JSX.Element {
  return (
    <table class="rules-table">
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col" class="eyebrow">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The first link is the main one. */
export function Links({ to }: { to: Record<string, string> }): JSX.Element {
  return (
    <p class="rules-links">
      {Object.entries(to).map(([label, path], index) => (
        <Button key={path} kind={index === 0 ? "primary" : "plain"} href={`#${path}`}>
          {label}
        </Button>
      ))}
    </p>
  );
}
