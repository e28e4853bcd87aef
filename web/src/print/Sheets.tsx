import type { JSX } from "preact";
import { Maths } from "../ui/Maths";
import type { Worksheet } from "./worksheet";
import "./sheets.css";

function Numbers({ game, numbers }: { game: Worksheet["game"]; numbers: string[] }): JSX.Element {
  return (
    <span class={`sheet-numbers sheet-${game}`}>
      {numbers.map((number, index) => (
        <b key={index}>{number} </b>
      ))}
    </span>
  );
}

/** The puzzles, then the answer key, which starts a page of its own. */
export function Sheets({ sheet, caption }: { sheet: Worksheet; caption: string }): JSX.Element {
  const { game, title, instructions, link, puzzles } = sheet;
  return (
    <div class="sheets">
      <section class="sheet" aria-label="Worksheet">
        <header>
          <h2>
            {title} <small>{caption}</small>
          </h2>
          <p class="sheet-blank sheet-name">Name</p>
          <p class="sheet-blank">Date</p>
        </header>
        <p class="sheet-instructions">{instructions}</p>
        <ol class="sheet-puzzles">
          {puzzles.map(({ numbers }, index) => (
            <li key={index}>
              <Numbers game={game} numbers={numbers} />
            </li>
          ))}
        </ol>
        <p class="sheet-link">Play this set: {link}</p>
      </section>
      <section class="sheet" aria-label="Answer key">
        <header>
          <h2>
            {title}: answer key <small>{caption}</small>
          </h2>
        </header>
        <p class="sheet-instructions">
          Each shows the simplest answer. Many puzzles have others, and any true one counts.
        </p>
        <ol class="sheet-answers">
          {puzzles.map(({ numbers, answer, mathml }, index) => (
            <li key={index}>
              <b>{numbers.join(game === "plates" ? "" : ", ")}</b>
              <Maths mathml={mathml} text={answer} large />
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
