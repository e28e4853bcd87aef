import type { JSX } from "preact";
import { Maths } from "../ui/Maths";
import { isLoopback } from "./reach";
import type { Pages, Worksheet } from "./worksheet";
import "./sheets.css";

interface SheetProps {
  sheet: Worksheet;
  caption: string;
}

function Numbers({ game, numbers }: { game: Worksheet["game"]; numbers: string[] }): JSX.Element {
  return (
    <span class={`sheet-numbers sheet-${game}`}>
      {numbers.map((number, index) => (
        <b key={index}>{number} </b>
      ))}
    </span>
  );
}

function Puzzles({ sheet: { game, title, instructions, link, puzzles }, caption }: SheetProps): JSX.Element {
  return (
    <section class="sheet" aria-label="Worksheet">
      <header>
        <h2>
          {title} <small>{caption}</small>
        </h2>
        <p class="sheet-blank sheet-name">Name</p>
        <p class="sheet-blank">Date</p>
      </header>
      <p class="sheet-instructions">{instructions.task}</p>
      <p class="sheet-tools">
        {instructions.tools.map(({ name, example }) => (
          <span key={name}>
            <b>{name}:</b> {example}{" "}
          </span>
        ))}
      </p>
      <ol class="sheet-puzzles">
        {puzzles.map(({ numbers }, index) => (
          <li key={index}>
            <Numbers game={game} numbers={numbers} />
          </li>
        ))}
      </ol>
      {!isLoopback(link) && <p class="sheet-link">Play this set: {link}</p>}
    </section>
  );
}

function AnswerKey({ sheet: { game, title, puzzles }, caption }: SheetProps): JSX.Element {
  return (
    <section class="sheet" aria-label="Answer key">
      <header>
        <h2>
          {title}: answer key <small>{caption}</small>
        </h2>
      </header>
      <p class="sheet-instructions">
        Each shows the simplest answer. Many puzzles have others, and any true one counts.
      </p>
      <ol class={`sheet-answers sheet-answers-${game}`}>
        {puzzles.map(({ numbers, answer, mathml }, index) => (
          <li key={index}>
            <b>{numbers.join(game === "plates" ? "" : ", ")}</b>
            <Maths mathml={mathml} text={answer} large />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The puzzles, then the answer key, which starts a page of its own. */
export function Sheets({ pages, ...props }: SheetProps & { pages: Pages }): JSX.Element {
  return (
    <div class="sheets">
      {pages !== "key" && <Puzzles {...props} />}
      {pages !== "puzzles" && <AnswerKey {...props} />}
    </div>
  );
}
