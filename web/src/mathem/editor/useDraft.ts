import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors";

interface Typed {
  text: string;
  answered: boolean;
  refusal?: string;
}

interface Draft {
  /** What the field shows. */
  text: string;
  typing: boolean;
  refusal: string | undefined;
  type(text: string): void;
  finish(): void;
}

/** A field's text. The engine's `value` lags behind the keys, so it shows only when nothing typed would be lost. */
export function useDraft(value: string, send: (text: string) => Promise<unknown>): Draft {
  const [typed, setTyped] = useState<Typed>();
  const [typing, setTyping] = useState(false);
  const kept = typed && (typing || !typed.answered || typed.refusal !== undefined) ? typed : undefined;

  useLayoutEffect(() => {
    if (!typing && typed?.answered) setTyped(undefined);
  }, [value]);

  return {
    text: kept?.text ?? value,
    typing,
    refusal: kept?.refusal,
    type(text: string): void {
      const asked: Typed = { text, answered: false, refusal: kept?.refusal };
      const answer = (refusal?: string): void =>
        setTyped((latest) => (latest === asked ? { text, answered: true, refusal } : latest));
      setTyping(true);
      setTyped(asked);
      send(text).then(
        () => answer(),
        (error: unknown) => answer(messageOf(error)),
      );
    },
    finish: () => setTyping(false),
  };
}
