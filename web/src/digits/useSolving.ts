import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../engine/client";
import { Cancelled, messageOf } from "../engine/errors";
import type { Params } from "../engine/methods";
import type { DigitsSolution } from "../engine/protocol";

export type Question = Params<"digits.solve">;

/** A range is asked in parts, so that its answers appear as they are found. */
const targetsInPart = 25;
/** The engine's own limit. A longer range is sent whole, for it to refuse. */
const mostTargets = 1000;

export interface Solving {
  solutions: DigitsSolution[];
  /** How many there will be. */
  total: number;
  state: "searching" | "done" | "stopped";
  error?: string;
  stop(): void;
  again(): void;
}

function partsOf(question: Question): Question[] {
  const [from = 0, to = -1] = Array.isArray(question.targets) ? question.targets : [];
  const count = to - from + 1;
  if (!(count > 0 && count <= mostTargets)) return [question];
  return Array.from({ length: Math.ceil(count / targetsInPart) }, (_, part) => {
    const first = from + part * targetsInPart;
    return { ...question, targets: [first, Math.min(first + targetsInPart - 1, to)] };
  });
}

/** Solves in the engine's worker. A new question, or leaving the page, cancels the last. */
export function useSolving(question: Question | null): Solving {
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify([question, tries]);
  const [found, setFound] = useState<Pick<Solving, "solutions" | "state" | "error"> & { asked: string }>();
  const running = useRef<AbortController>();

  useLayoutEffect(() => {
    if (!question) return undefined;
    const controller = new AbortController();
    running.current = controller;
    let solutions: DigitsSolution[] = [];
    const search = async (): Promise<void> => {
      for (const part of partsOf(question)) {
        const result = await call("digits.solve", part, controller.signal);
        solutions = [...solutions, ...(result.answers ?? [result])];
        setFound({ asked, solutions, state: "searching" });
      }
    };
    search().then(
      () => setFound({ asked, solutions, state: "done" }),
      (error: unknown) =>
        setFound(
          error instanceof Cancelled
            ? { asked, solutions, state: "stopped" }
            : { asked, solutions: [], state: "done", error: messageOf(error) },
        ),
    );
    return () => controller.abort();
  }, [asked]);

  const [from = 0, to = 0] = Array.isArray(question?.targets) ? question.targets : [];
  return {
    ...(found?.asked === asked ? found : { solutions: [], state: question ? "searching" : "done" }),
    total: to - from + 1,
    stop: () => running.current?.abort(),
    again: () => setTries(tries + 1),
  };
}
