import type { TargetRules as Rules, TargetSettings as Settings } from "../engine/protocol";
import type { Options } from "../play/game";
import { flagIn, listIn, wholeNumberIn } from "../shell/links";
import { usualOperators } from "./operators";

export const usualSettings: Settings = {
  target: 24,
  operators: usualOperators,
  fractions: false,
  size: 4,
  min: 1,
  max: 13,
  solvability: "solvable",
  level: null,
};

/** Settings as a link spells them. The usual ones are left out, to keep it short. */
export function settingsQuery(settings: Partial<Settings>): Options {
  const unusual = Object.entries(settings).filter(
    ([name, value]) => value !== undefined && String(value) !== String(usualSettings[name as keyof Settings]),
  );
  return Object.fromEntries(unusual.map(([name, value]) => [name, value === true ? "1" : String(value)]));
}

export function rulesIn(query: URLSearchParams): Rules {
  return {
    target: wholeNumberIn(query, "target") ?? usualSettings.target,
    operators: listIn(query, "operators") ?? usualSettings.operators,
    fractions: flagIn(query, "fractions"),
  };
}

/** How many large tiles a round of Countdown may be asked to have. */
export const largeTiles = ["any", "0", "1", "2", "3", "4"];
