import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useQuery } from "../engine/useQuery";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Maths } from "../ui/Maths";
import { Note } from "../ui/Note";
import { announce } from "../ui/notices";
import { counted } from "../ui/words";
import type { SolveParams, SolveResult } from "./protocol";
import "./solutions.css";

const firstPage = 40;
const mostListed = 10_000;

export function Steps({ steps }: { steps: readonly string[] }): JSX.Element {
  return (
    <ol class="steps" aria-label="Steps">
      {steps.map((step, index) => (
        <li key={index}>{step}</li>
      ))}
    </ol>
  );
}

function summarise({ count, complete, needs_fractions, level }: SolveResult): string {
  if (count > 0)
    return `${complete ? "" : "At least "}${counted(count, "solution")}${level ? ` · ${level}` : ""}`;
  if (needs_fractions) return "Needs fractions";
  return complete ? "No solution" : "None found within the limit of work";
}

function SolutionList({ result }: { result: SolveResult }): JSX.Element {
  return (
    <ol class="card solutions-list">
      {result.solutions.map((solution, index) => (
        <li key={solution}>
          <details open={result.count === 1}>
            <summary aria-label={solution}>
              <Maths mathml={result.mathml?.[index] ?? ""} text={solution} large />
              <span class="muted">
                Steps <Icon name="down" />
              </span>
            </summary>
            <Steps steps={result.steps?.[index] ?? []} />
          </details>
        </li>
      ))}
    </ol>
  );
}

interface SolutionsProps {
  question: SolveParams;
  onFractions?(): void;
  /** Tells screen readers how many there are. */
  announced?: boolean;
}

/** The distinct solutions of a hand, kept in step with the question. */
export function Solutions({ question, onFractions, announced }: SolutionsProps): JSX.Element {
  const asked = JSON.stringify(question);
  const [page, setPage] = useState({ asked, limit: firstPage });
  const limit = page.asked === asked ? page.limit : firstPage;
  const { result, error, pending, cancelled, cancel } = useQuery("target.solve", {
    ...question,
    limit,
    steps: true,
    mathml: true,
  });

  useEffect(() => {
    const news = error ?? (result && summarise(result));
    if (announced && news) announce(news);
  }, [result, error]);

  const canListMore = result && result.solutions.length < Math.min(result.count, mostListed);
  return (
    <section
      class={classes("solutions", pending && "solutions-pending")}
      aria-label="Solutions"
      aria-busy={pending}
    >
      {pending && (
        <p class="note note-retry solutions-wait">
          <span>Searching…</span>
          <Button small onClick={cancel}>
            Cancel
          </Button>
        </p>
      )}
      {cancelled && (
        <Button icon="redo" onClick={() => setPage({ asked, limit: Math.min(limit + 1, mostListed) })}>
          Cancelled. Search again
        </Button>
      )}
      {error && <Note tone="fault">{error}</Note>}
      {result && <h2 class="solutions-count">{summarise(result)}</h2>}
      {result?.needs_fractions && result.count === 0 && (
        <>
          <p class="muted">Every way to make {result.target} goes through a fraction.</p>
          <Button kind="primary" onClick={onFractions}>
            Show with fractions
          </Button>
        </>
      )}
      {result && result.count > 0 && <SolutionList result={result} />}
      {canListMore && (
        <Button onClick={() => setPage({ asked, limit: Math.min(5 * limit, mostListed) })}>Show more</Button>
      )}
      {result?.cut && !canListMore && (
        <p class="muted">The list stops at {counted(mostListed, "solution")}.</p>
      )}
    </section>
  );
}
