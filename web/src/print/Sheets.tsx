import type { ComponentChildren, JSX } from "preact";
import { Maths } from "../ui/Maths";
import { isLoopback } from "./reach";
import type { Pages, Worksheet } from "./worksheet";
import "./sheets.css";

const puzzlesPerPage = 12;
const answersPerPage = 24;

interface PageProps {
  /** With only this page's puzzles. */
  sheet: Worksheet;
  caption: string;
  /** How many puzzles the earlier pages hold. */
  before: number;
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

interface SheetProps {
  title: string;
  caption: string;
  children: ComponentChildren;
}

/** One side of paper: the title, lines for a name and a date, what to do, and then the puzzles. */
export function PuzzleSheet({
  title,
  caption,
  instructions,
  children,
}: SheetProps & Pick<Worksheet, "instructions">): JSX.Element {
  return (
    <section class="sheet" aria-label={`Worksheet: ${caption}`}>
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
      {children}
    </section>
  );
}

export function KeySheet({ title, caption, note, children }: SheetProps & { note: string }): JSX.Element {
  return (
    <section class="sheet" aria-label={`Answer key: ${caption}`}>
      <header>
        <h2>
          {title}: answer key <small>{caption}</small>
        </h2>
      </header>
      <p class="sheet-instructions">{note}</p>
      {children}
    </section>
  );
}

function Puzzles({
  sheet: { game, title, instructions, link, puzzles },
  caption,
  before,
}: PageProps): JSX.Element {
  return (
    <PuzzleSheet title={title} caption={caption} instructions={instructions}>
      <ol class="sheet-puzzles" style={{ "--before": before }}>
        {puzzles.map(({ numbers }, index) => (
          <li key={index}>
            <Numbers game={game} numbers={numbers} />
          </li>
        ))}
      </ol>
      {!isLoopback(link) && <p class="sheet-link">Play this set: {link}</p>}
    </PuzzleSheet>
  );
}

function AnswerKey({ sheet: { game, title, puzzles }, caption, before }: PageProps): JSX.Element {
  const note = "Each shows the simplest answer. Many puzzles have others, and any true one counts.";
  return (
    <KeySheet title={title} caption={caption} note={note}>
      <ol class={`sheet-answers sheet-answers-${game}`} style={{ "--before": before }}>
        {puzzles.map(({ numbers, answer, mathml }, index) => (
          <li key={index}>
            <b>{numbers.join(game === "plates" ? "" : ", ")}</b>
            <Maths mathml={mathml} text={answer} large />
          </li>
        ))}
      </ol>
    </KeySheet>
  );
}

function paginate(sheet: Worksheet, caption: string, perPage: number): PageProps[] {
  const count = Math.ceil(sheet.puzzles.length / perPage);
  return Array.from({ length: count }, (_, page) => ({
    sheet: { ...sheet, puzzles: sheet.puzzles.slice(page * perPage, (page + 1) * perPage) },
    caption: count > 1 ? `${caption} · Page ${page + 1} of ${count}` : caption,
    before: page * perPage,
  }));
}

/** The puzzles, then the answer key. Each page stands alone, since a class's pages get separated. */
export function Sheets({ sheet, caption, pages }: Omit<PageProps, "before"> & { pages: Pages }): JSX.Element {
  return (
    <div class="sheets">
      {pages !== "key" &&
        paginate(sheet, caption, puzzlesPerPage).map((page) => <Puzzles key={page.before} {...page} />)}
      {pages !== "puzzles" &&
        paginate(sheet, caption, answersPerPage).map((page) => (
          <AnswerKey key={`key ${page.before}`} {...page} />
        ))}
    </div>
  );
}
