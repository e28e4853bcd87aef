import { preference } from "../../saves/preference";

export const speeds: readonly number[] = [0.5, 1, 2, 4];

/** How many times as fast as the real module the tiles move. */
export const speed = preference("mathem-speed", 1, (value) => speeds.includes(value as number));
export const letters = preference("mathem-letters", false);
export const captions = preference("mathem-captions", true);
export const sound = preference("mathem-sound", true);
