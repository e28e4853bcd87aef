import { useLayoutEffect, useRef } from "preact/hooks";

function isTyping({ target }: KeyboardEvent): boolean {
  const fields = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
  return target instanceof Element && target.matches(fields);
}

/** Hears keys pressed anywhere on the page, except in a text field or while a dialog is open. */
export function useHotkeys(onKey: (event: KeyboardEvent) => void): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!isTyping(event) && !document.querySelector("dialog[open]")) latest.current(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
