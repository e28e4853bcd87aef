import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { notify } from "./notices";

/**
 * A part whose code is no part of a page's first load. It is fetched when it is first shown, or after `aheadMs`.
 * A dialog that cannot be fetched closes.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  aheadMs?: number,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | undefined;
  const fetchIt = async (): Promise<void> => {
    Loaded = await load();
  };
  if (aheadMs) setTimeout(() => fetchIt().catch(() => undefined), aheadMs);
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
