import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "./client";
import { Cancelled, messageOf } from "./errors";
import type { Method, Params, Result } from "./methods";

export interface Query<R> {
  /** While `pending`, these two still answer the previous question, so that a page need not flicker. */
  result: R | undefined;
  error: string | undefined;
  pending: boolean;
  cancelled: boolean;
  cancel(): void;
}

interface Outcome<R> {
  question: string;
  result?: R;
  error?: string;
  cancelled?: boolean;
}

/** Keeps a method's result in step with `params` (null asks nothing). A reply to older params is dropped. */
export function useQuery<M extends Method>(method: M, params: Params<M> | null): Query<Result<M>> {
  const question = params === null ? "" : JSON.stringify([method, params]);
  const [outcome, setOutcome] = useState<Outcome<Result<M>>>({ question: "" });
  const asking = useRef<AbortController>();

  useLayoutEffect(() => {
    if (params === null) return setOutcome({ question });
    const controller = new AbortController();
    asking.current = controller;
    call(method, params, controller.signal).then(
      (result) => setOutcome({ question, result }),
      (error: unknown) => {
        if (!(error instanceof Cancelled)) setOutcome({ question, error: messageOf(error) });
      },
    );
    return () => controller.abort();
  }, [question]);

  const pending = outcome.question !== question;
  return {
    result: outcome.result,
    error: outcome.error,
    pending,
    cancelled: !pending && outcome.cancelled === true,
    cancel(): void {
      asking.current?.abort();
      if (pending) setOutcome({ question, cancelled: true });
    },
  };
}
