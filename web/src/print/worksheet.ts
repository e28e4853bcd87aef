import type { TargetRules as Rules } from "../engine/protocol";
import { useQuery } from "../engine/useQuery";
import { allTools, type Tool } from "../plates/tools";
import type { Level } from "../play/LevelPicker";
import { listIn, textIn, wholeNumberIn } from "../shell/links";
import { absoluteHref } from "../shell/router";
import { rulesIn, settingsQuery } from "../target/links";
import { handInstructions, type Instructions, plateInstructions } from "./instructions";

export const mostPuzzles = 200;

export const pageChoices = ["both", "puzzles", "key"] as const;
export type Pages = (typeof pageChoices)[number];

/** What the teacher asks for. It lives in the address. */
export interface Order {
  game: "plates" | "24";
  level: Level | null;
  count: number;
  seed: string;
  tools: Tool[];
  rules: Rules;
  /** Only hands that cannot be done in whole steps. */
  needsFractions: boolean;
  pages: Pages;
}

export interface Worksheet {
  game: Order["game"];
  title: string;
  instructions: Instructions;
  /** Opens the same puzzles, in the same order, in the game. */
  link: string;
  puzzles: { numbers: string[]; answer: string; mathml: string }[];
}

export function pagesIn(query: URLSearchParams): Pages {
  return pageChoices.find((pages) => pages === textIn(query, "pages")) ?? "both";
}

export function orderIn(query: URLSearchParams): Order {
  return {
    game: textIn(query, "game") === "24" ? "24" : "plates",
    level: textIn<Level>(query, "level") ?? null,
    count: wholeNumberIn(query, "count") ?? 12,
    seed: textIn(query, "seed") ?? "",
    tools: listIn<Tool>(query, "tools") ?? allTools,
    rules: rulesIn(query),
    needsFractions: textIn(query, "solvability") === "fractions",
    pages: pagesIn(query),
  };
}

interface Dealt {
  sheet?: Worksheet;
  error?: string;
  pending: boolean;
}

function usePlates({ seed, count, level, tools }: Order, wanted: boolean): Dealt {
  const set = {
    seed,
    count,
    level: level ?? undefined,
    tools: tools.length < allTools.length ? tools : undefined,
  };
  const { result, error, pending } = useQuery("plate.new", wanted ? { ...set, answers: true } : null);
  const sheet: Worksheet | undefined = result && {
    game: "plates",
    title: "Plates",
    instructions: plateInstructions(tools),
    link: absoluteHref("/plates", { ...set, tools: set.tools?.join(",") }),
    puzzles: result.plates.map(({ plate, basic }) => ({
      numbers: [...plate],
      answer: basic?.equation ?? "",
      mathml: basic?.mathml ?? "",
    })),
  };
  return { sheet, error, pending };
}

function useHands({ seed, count, level, rules, needsFractions }: Order, wanted: boolean): Dealt {
  const settings = { ...rules, level, solvability: needsFractions ? "fractions" : "solvable" } as const;
  const { result, error, pending } = useQuery(
    "target.new",
    wanted ? { seed, count, ...settings, answers: true } : null,
  );
  const sheet: Worksheet | undefined = result && {
    game: "24",
    title: `Make ${rules.target}`,
    instructions: handInstructions(rules),
    link: absoluteHref("/24", { seed, ...settingsQuery(settings), count }),
    puzzles: result.hands.map(({ numbers, answer = "", mathml = "" }) => ({
      numbers: numbers.map(String),
      answer,
      mathml,
    })),
  };
  return { sheet, error, pending };
}

function problemWith({ count, seed }: Order): string | undefined {
  if (!Number.isInteger(count) || count < 1 || count > mostPuzzles)
    return `A worksheet holds from 1 to ${mostPuzzles} puzzles, not “${count}”.`;
  return seed === "" ? "Type a seed word. The same word always makes the same sheet." : undefined;
}

export function useWorksheet(order: Order): Dealt {
  const problem = problemWith(order);
  const plates = usePlates(order, !problem && order.game === "plates");
  const hands = useHands(order, !problem && order.game === "24");
  if (problem) return { error: problem, pending: false };
  return order.game === "plates" ? plates : hands;
}
