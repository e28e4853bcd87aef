import type { PlayView } from "../engine/protocol";
import { preference } from "../saves/preference";
import { playSound } from "../ui/sounds";

export const soundsOn = preference("sounds", false);

const tunes = { solved: "solved", noted: "opened", wrong: "miss" } as const;

export function sound({ feedback }: PlayView): void {
  const outcome = feedback?.outcome ?? "";
  if (soundsOn.value && outcome in tunes) playSound(tunes[outcome as keyof typeof tunes]);
}
