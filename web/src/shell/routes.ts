import type { ComponentType } from "preact";
import type { EngineName } from "../engine/methods";

export interface Route {
  path: string;
  /** Chooses the accent colour, and the lit entry of the navigation. */
  section: "plates" | "24" | "countdown" | "mathem" | "print" | "rules";
  /** Fetched alongside the page's own code. */
  engine?: EngineName;
  load(): Promise<{ default: ComponentType }>;
}

export const routes: readonly Route[] = [
  { path: "/plates", section: "plates", engine: "plate", load: () => import("../plates/PlatesPage") },
  { path: "/24", section: "24", engine: "target", load: () => import("../target/twentyFour/TwentyFourPage") },
  { path: "/24/solve", section: "24", engine: "target", load: () => import("../target/solve/SolvePage") },
  {
    path: "/countdown",
    section: "countdown",
    engine: "target",
    load: () => import("../target/countdown/CountdownPage"),
  },
  { path: "/mathem", section: "mathem", engine: "mathem", load: () => import("../mathem/EditorPage") },
  { path: "/mathem/train", section: "mathem", engine: "mathem", load: () => import("../mathem/TrainerPage") },
  { path: "/print", section: "print", load: () => import("../print/PrintPage") },
  { path: "/rules", section: "rules", load: () => import("../rules/RulesPage") },
];

export function findRoute(path: string): Route | undefined {
  return routes.find((route) => route.path === (path === "/" ? "/plates" : path));
}
