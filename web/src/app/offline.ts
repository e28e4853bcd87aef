import { registerSW } from "virtual:pwa-register";
import { notify } from "../ui/notices";

let registered = false;

/** Stores the whole site for offline play. A new version waits to be let in, so no open game changes under a player. */
export function keepOffline(): void {
  if (registered) return;
  registered = true;
  const update = registerSW({
    immediate: true,
    async onNeedRefresh(): Promise<void> {
      // A page that opens while an earlier one is still storing the site hears of that copy too.
      const registration = await navigator.serviceWorker.getRegistration();
      if (!registration?.active || !registration.waiting) return;
      notify({ text: "A new version of Reckon is ready.", action: { label: "Update", run: () => update() } });
    },
  });
}
