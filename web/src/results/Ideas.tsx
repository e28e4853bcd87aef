import type { JSX } from "preact";
import type { TogetherIdea, TogetherReview } from "../engine/protocol";
import { classes } from "../ui/classes";
import { Maths } from "../ui/Maths";
import "./results.css";

const namesShown = 8;

function whoHad({ names, solves }: TogetherIdea): string {
  const named = names.filter(Boolean).slice(0, namesShown);
  const others = names.length - named.length;
  // Isolated, so that a name in Arabic or Hebrew does not reorder its neighbours.
  const list = named.map((name) => `\u2068${name}\u2069`).join(", ");
  const all = list && others > 0 ? `${list} and ${others} more` : list;
  return [!solves && "Close", all].filter(Boolean).join(": ");
}

function Idea({ idea, caption }: { idea: TogetherIdea; caption: string }): JSX.Element {
  const { text, mathml, names, solves } = idea;
  return (
    <li class={classes("idea", (!solves || names.length === 0) && "idea-aside")}>
      <b class="idea-count">{names.length > 0 && `×${names.length}`}</b>
      <div>
        {mathml ? <Maths mathml={mathml} text={text} /> : text}
        <small>{caption}</small>
      </div>
    </li>
  );
}

/** Everybody's answers to one puzzle, grouped by idea, and then the one that nobody had. */
export function Ideas({ review: { ideas, missed } }: { review: TogetherReview }): JSX.Element {
  if (ideas.length === 0 && !missed) return <p class="muted">Nobody solved this one.</p>;
  return (
    <ul class="stack ideas" aria-label="Answers">
      {ideas.map((idea) => (
        <Idea key={idea.text} idea={idea} caption={whoHad(idea)} />
      ))}
      {missed && (
        <Idea idea={missed} caption={ideas.some(({ solves }) => solves) ? "Another way" : "Here is how"} />
      )}
    </ul>
  );
}
