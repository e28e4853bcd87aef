import { flagIn, listIn, textIn, wholeNumberIn } from "../shell/links";
import type { QueryValues } from "../shell/router";
import { usualOperators } from "./operators";
import type { Level, Move, Rules, Settings } from "./protocol";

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
export function settingsQuery(settings: Partial<Settings>): QueryValues {
  const unusual = Object.entries(settings).filter(
    ([name, value]) => value !== undefined && String(value) !== String(usualSettings[name as keyof Settings]),
  );
  return Object.fromEntries(unusual.map(([name, value]) => [name, value === true ? 1 : String(value)]));
}

export function rulesIn(query: URLSearchParams): Rules {
  return {
    target: wholeNumberIn(query, "target") ?? usualSettings.target,
    operators: listIn(query, "operators") ?? usualSettings.operators,
    fractions: flagIn(query, "fractions"),
  };
}

/** The move that a link to the game asks for, if any. */
export function linkedMove(query: URLSearchParams, today: string): Move | undefined {
  const seed = textIn(query, "seed");
  const numbers = textIn(query, "numbers");
  if (seed) {
    const settings: Partial<Settings> = {
      ...rulesIn(query),
      size: wholeNumberIn(query, "size"),
      min: wholeNumberIn(query, "min"),
      max: wholeNumberIn(query, "max"),
      solvability: textIn(query, "solvability"),
      level: textIn<Level>(query, "level"),
    };
    return {
      type: "set",
      seed,
      settings,
      count: wholeNumberIn(query, "count"),
      index: wholeNumberIn(query, "index"),
    };
  }
  const date = textIn(query, "daily");
  const notYetHere = numbers && date && date > today;
  if (query.has("daily") && !notYetHere) return { type: "daily", date };
  return numbers ? { type: "open", numbers, ...rulesIn(query) } : undefined;
}
