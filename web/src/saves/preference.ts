import { Store } from "../ui/store";
import { slotNamed } from "./slot";

const version = 1;

/** A remembered setting of the page itself, such as the theme. A stored value that fails `isValid` is ignored. */
export function preference<T>(
  name: string,
  fallback: T,
  isValid = (value: unknown): boolean => typeof value === typeof fallback,
): Store<T> {
  const slot = slotNamed(`preference.${name}`);
  const read = (): T => {
    try {
      const stored = JSON.parse(slot.read() ?? "");
      return stored.version === version && isValid(stored.value) ? stored.value : fallback;
    } catch {
      return fallback;
    }
  };
  const store = new Store(read());
  store.subscribe((value) => slot.write(JSON.stringify({ version, value })));
  slot.onReplaced = () => store.set(read());
  return store;
}
