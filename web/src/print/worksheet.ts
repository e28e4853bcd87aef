import { useQuery } from "../engine/useQuery";
import { setQuery } from "../plates/links";
import type { Tool } from "../plates/protocol";
import { allTools, toolFaces } from "../plates/tools";
import { listIn, textIn, wholeNumberIn } from "../shell/links";
import { absoluteHref } from "../shell/router";
import { rulesIn, settingsQuery } from "../target/links";
import { operatorFaces } from "../target/operators";
import type { Level, Rules } from "../target/protocol";

export const mostPuzzles = 200;

/** What the teacher asks for. It lives in the address. */
export interface Order {
  game: "plates" | "24";
  level: Level | null;
  count: number;
  seed: string;
  tools: Tool[];
  rules: Rules;
}

export interface Worksheet {
  game: Order["game"];
  title: string;
  instructions: string;
  /** Opens the same puzzles, in the same order, in the game. */
  link: string;
  puzzles: { numbers: string[]; answer: string; mathml: string }[];
}

export function orderIn(query: URLSearchParams): Order {
  return {
    game: textIn(query, "game") === "24" ? "24" : "plates",
    level: textIn<Level>(query, "level") ?? null,
    count: wholeNumberIn(query, "count") ?? 12,
    seed: textIn(query, "seed") ?? "",
    tools: listIn<Tool>(query, "tools") ?? allTools,
    rules: rulesIn(query),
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
  const extras = allTools.filter((tool) => tools.includes(tool)).map((tool) => toolFaces[tool]);
  const sheet: Worksheet | undefined = result && {
    game: "plates",
    title: "Plates",
    instructions: `Turn each plate into a true equation. Keep the digits in order, use each once, and add one = sign. Neighbouring digits may join into one number. You may use brackets, + − × ÷${extras.map(({ name, symbol }) => `, ${name.toLowerCase()} (${symbol})`).join("")}.`,
    link: absoluteHref("/plates", setQuery(set)),
    puzzles: result.plates.map(({ plate, basic }) => ({
      numbers: [...plate],
      answer: basic?.equation ?? "",
      mathml: basic?.mathml ?? "",
    })),
  };
  return { sheet, error, pending };
}

function useHands({ seed, count, level, rules }: Order, wanted: boolean): Dealt {
  const { result, error, pending } = useQuery(
    "target.new",
    wanted ? { seed, count, level, ...rules, answers: true } : null,
  );
  const symbols = rules.operators.map((operator) => operatorFaces[operator]?.symbol).join(" ");
  const sheet: Worksheet | undefined = result && {
    game: "24",
    title: `Make ${rules.target}`,
    instructions: `Make ${rules.target} from each hand. Use every card once, in any order. You may use brackets and ${symbols}.${rules.fractions ? " Some hands may need a fraction along the way." : ""}`,
    link: absoluteHref("/24", { seed, ...settingsQuery({ ...rules, level }), count }),
    puzzles: result.hands.map(({ numbers, answer = "", mathml = "" }) => ({
      numbers: numbers.map(String),
      answer,
      mathml,
    })),
  };
  return { sheet, error, pending };
}

export function useWorksheet(order: Order): Dealt {
  const problem = order.count > mostPuzzles ? `A worksheet holds up to ${mostPuzzles} puzzles.` : undefined;
  const isReady = order.seed !== "" && !problem;
  const plates = usePlates(order, isReady && order.game === "plates");
  const hands = useHands(order, isReady && order.game === "24");
  if (!isReady)
    return {
      error: problem ?? "Type a seed word. The same word always makes the same sheet.",
      pending: false,
    };
  return order.game === "plates" ? plates : hands;
}
