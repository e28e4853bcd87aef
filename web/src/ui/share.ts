import { notify } from "./notices";

export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ text: `${what} copied.` });
  } catch {
    notify({ text: `This browser would not copy it, so here it is: ${text}`, warning: true });
  }
}

/** Opens a phone's share sheet; elsewhere, copies. */
export async function share(text: string, what: string): Promise<void> {
  if (!("share" in navigator && matchMedia("(pointer: coarse)").matches)) return copy(text, what);
  try {
    await navigator.share({ text });
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed) await copy(text, what);
  }
}
