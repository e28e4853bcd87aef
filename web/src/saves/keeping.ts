import { showProgress } from "../shell/Page";
import { notify } from "../ui/notices";
import { preference } from "./preference";

const told = preference("told-of-erasure", false);
let asked = false;

/** Every browser on an iPhone or iPad is Safari underneath. */
export function isSafari(): boolean {
  const agent = navigator.userAgent;
  return /iPhone|iPad/.test(agent) || (/Macintosh.*Safari/.test(agent) && !/Chrom/.test(agent));
}

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;
}

/** Call this once a player has something to lose, and no sooner: Firefox puts the request to them. */
export function protectProgress(): void {
  if (asked) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => undefined);
  if (!isSafari() || isInstalled() || told.value) return;
  told.set(true);
  notify({
    text: "Safari erases your progress after seven days without a visit. To keep it, add Reckon to your Home Screen, or export it.",
    warning: true,
    action: { label: "Show me how", run: showProgress },
  });
}
