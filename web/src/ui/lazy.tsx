import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { notify } from "./notices";

/** Long enough for an engine to have the line to itself, and too short to solve a puzzle. */
export const aheadMs = 2000;

/**
 * A part whose code is no part of a page's first load. It is fetched when it is first shown, or after `afterMs`.
 * A dialog that cannot be fetched closes.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  afterMs?: number,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | undefined;
  const fetchIt = async (): Promise<void> => {
    Loaded = await load();
  };
  if (afterMs) setTimeout(() => fetchIt().catch(() => undefined), afterMs);
  return function Lazy(props: Props): JSX.Element | null {
    const [, redraw] = useState(false);
    useLayoutEffect(() => {
      if (Loaded) return;
      fetchIt().then(
        () => redraw(true),
        () => {
          (props as { onClose?(): void }).onClose?.();
          const action = { label: "Reload", run: (): void => location.reload() };
          notify({ text: "That could not be fetched. Check your connection.", warning: true, action });
        },
      );
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
