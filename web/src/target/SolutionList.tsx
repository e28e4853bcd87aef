import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Result } from "../engine/methods";
import { Icon } from "../ui/Icon";
import { Maths } from "../ui/Maths";
import { Steps } from "./Steps";

type SolveResult = Result<"target.solve">;

// Typesetting 5,000 solutions takes seconds, and so does clearing them away. So a list grows a few blocks at a time,
// and a block is plain text, which can still be searched and read aloud, except while it is near the screen.
const blockSize = 10;
const blocksAtOnce = 20;

function Solution({ result, index }: { result: SolveResult; index: number }): JSX.Element {
  const text = result.solutions[index];
  return (
    <details open={result.count === 1}>
      <summary aria-label={text}>
        <Maths mathml={result.mathml?.[index] ?? ""} text={text} large />
        <span class="muted">
          Steps <Icon name="down" />
        </span>
      </summary>
      <Steps steps={result.steps?.[index] ?? []} />
    </details>
  );
}

function Block({ result, first }: { result: SolveResult; first: number }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const [isNear, setNear] = useState(first === 0);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (changes) =>
        setNear(changes.at(-1)?.isIntersecting === true || !!list.current?.querySelector("[open]")),
      { rootMargin: "100% 0px" },
    );
    if (list.current && first > 0) watcher.observe(list.current);
    return () => watcher.disconnect();
  }, []);
  return useMemo(
    () => (
      <ol ref={list} class="ruled" start={first + 1}>
        {result.solutions.slice(first, first + blockSize).map((text, index) => (
          <li key={text}>{isNear ? <Solution result={result} index={first + index} /> : text}</li>
        ))}
      </ol>
    ),
    [result, isNear],
  );
}

export function SolutionList({ result }: { result: SolveResult }): JSX.Element {
  const needed = Math.ceil(result.solutions.length / blockSize);
  const [drawn, setDrawn] = useState(blocksAtOnce);
  useEffect(() => setDrawn(Math.min(drawn + blocksAtOnce, Math.max(needed, blocksAtOnce))), [drawn, needed]);
  return (
    <div class="card solutions-list ruled">
      {Array.from({ length: Math.min(drawn, needed) }, (_, block) => (
        <Block key={block} result={result} first={block * blockSize} />
      ))}
    </div>
  );
}
