import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../engine/errors";
import { Note } from "../ui/Note";

interface Form {
  /** For the `<form>` element. */
  handlers: Record<"onSubmit" | "onInput" | "onChange", (event: Event) => void>;
  /** Why it was last refused, until something in it is changed. */
  refusal: JSX.Element | undefined;
  busy: boolean;
}

/** A form that is sent once at a time. If `send` rejects, the reason is shown and read out. */
export function useForm(send: () => Promise<unknown>): Form {
  const isSending = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<JSX.Element>();

  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    setBusy(true);
    await send().catch((error: unknown) =>
      // A new element each time, so that the same reason is read out again.
      setRefusal(
        <div key={event.timeStamp} role="alert">
          <Note tone="fault">{messageOf(error)}</Note>
        </div>,
      ),
    );
    isSending.current = false;
    setBusy(false);
  };
  const onChange = (): void => setRefusal(undefined);
  // Only for typing: a switch or a select that is drawn again before its change event loses the choice.
  const onInput = (event: Event): unknown => event instanceof InputEvent && onChange();

  return { handlers: { onSubmit, onInput, onChange }, refusal, busy };
}
