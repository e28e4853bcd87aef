import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Params, Result } from "../engine/methods";
import { useQuery } from "../engine/useQuery";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Note } from "../ui/Note";
import { announce } from "../ui/notices";
import { counted } from "../ui/words";
import { SolutionList } from "./SolutionList";
import "./solutions.css";

type SolveParams = Params<"target.solve">;
type SolveResult = Result<"target.solve">;

const firstPage = 40;
const mostListed = 10_000;

/** What the whole-step rule keeps out. */
function detourOf({ detour }: SolveResult): string {
  return detour === "negative" ? "negative number" : "fraction";
}

function summarise(result: SolveResult): string {
  const { count, complete, needs_fractions, level } = result;
  if (count > 0)
    return `${complete ? "" : "At least "}${counted(count, "solution")}${level ? ` · ${level}` : ""}`;
  if (needs_fractions) return `Needs ${detourOf(result)}s`;
  return complete ? "No solution" : "None found within the limits, but there may be one";
}

interface SolutionsProps {
  question: SolveParams;
  onFractions(): void;
  /** Beside a game's own result: screen readers are not told the count, and fractions are shown without asking. */
  unasked?: boolean;
}

/** The distinct solutions of a hand, kept in step with the question. */
export function Solutions({ question, onFractions, unasked }: SolutionsProps): JSX.Element {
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
    if (!unasked && news) announce(news);
    if (unasked && result?.needs_fractions && result.count === 0) onFractions();
  }, [result, error]);

  const canListMore = result && result.solutions.length < Math.min(result.count, mostListed);
  return (
    <section
      class={classes("stack solutions", pending && "solutions-pending")}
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
          <p class="muted">
            The simplest way to make {result.target} goes through a {detourOf(result)}.
          </p>
          <Button kind="primary" onClick={onFractions}>
            Show with {detourOf(result)}s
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
