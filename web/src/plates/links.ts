import { listIn, textIn, wholeNumberIn } from "../shell/links";
import type { QueryValues } from "../shell/router";
import type { LevelPick, Mode, Move, PlateSet, Tool, View } from "./protocol";

/** The query of a link to a seeded set. */
export function setQuery({ seed, level, tools, count }: PlateSet): QueryValues {
  return { seed, level, tools: tools?.join(","), count };
}

/** The query of a link to the plate in play. A daily link names the plate too, for those still on the day before. */
export function puzzleQuery({ plate, source, mode }: View): QueryValues {
  return { daily: source.kind === "daily" ? source.date : undefined, plate, mode };
}

/** The move that a link asks for, if any. */
export function linkedMove(query: URLSearchParams, today: string): Move | undefined {
  const [seed, plate, date] = ["seed", "plate", "daily"].map((name) => textIn(query, name));
  const mode = textIn<Mode>(query, "mode");
  if (seed) {
    const level = textIn<LevelPick>(query, "level");
    return {
      type: "set",
      seed,
      level,
      tools: listIn<Tool>(query, "tools"),
      count: wholeNumberIn(query, "count"),
      mode,
    };
  }
  const notYetHere = plate && date && date > today;
  if (query.has("daily") && !notYetHere) return { type: "daily", date, mode };
  if (plate) return { type: "open", plate, mode };
  return mode && { type: "mode", mode };
}
