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

/** The move that a link asks for, if any. Values go to the engine as they are: it names whatever is wrong. */
export function linkedMove(query: URLSearchParams, today: string): Move | undefined {
  const given = (name: string): string | undefined => query.get(name)?.trim() || undefined;
  const whole = (name: string): number | undefined => {
    const text = given(name);
    return (text && /^\d+$/.test(text) ? Number(text) : text) as number | undefined;
  };
  const [seed, plate, date] = [given("seed"), given("plate"), given("daily")];
  const mode = given("mode") as Mode | undefined;

  if (seed) {
    const tools = query.get("tools")?.split(/[, ]/).filter(Boolean) as Tool[] | undefined;
    return { type: "set", seed, level: given("level") as LevelPick, tools, count: whole("count"), mode };
  }
  const notYetHere = plate && date && date > today;
  if (query.has("daily") && !notYetHere) return { type: "daily", date, mode };
  if (plate) return { type: "open", plate, mode };
  return mode && { type: "mode", mode };
}
