import type { ComponentType } from "preact";
import type { EngineName } from "../engine/methods";

export interface Route {
  path: string;
  /** Fetched alongside the page's own code. */
  engine?: EngineName;
  load(): Promise<{ default: ComponentType }>;
}

export const routes: readonly Route[] = [
  { path: "/plates", engine: "plate", load: () => import("../plates/PlatesPage") },
  { path: "/digits", engine: "digits", load: () => import("../digits/DigitsPage") },
  { path: "/digits/solve", engine: "digits", load: () => import("../digits/SolvePage") },
  { path: "/digits/print", engine: "digits", load: () => import("../digits/PrintPage") },
  { path: "/today", engine: "plate", load: () => import("../today/TodayPage") },
  { path: "/trip", engine: "plate", load: () => import("../trip/TripPage") },
  { path: "/24", engine: "target", load: () => import("../target/twentyFour/TwentyFourPage") },
  { path: "/24/solve", engine: "target", load: () => import("../target/solve/SolvePage") },
  { path: "/countdown", engine: "target", load: () => import("../target/countdown/CountdownPage") },
  { path: "/mathem", engine: "mathem", load: () => import("../mathem/EditorPage") },
  { path: "/mathem/train", engine: "mathem", load: () => import("../mathem/TrainerPage") },
  { path: "/challenge", engine: "together", load: () => import("../together/challenge/ChallengePage") },
  { path: "/class", engine: "together", load: () => import("../together/class/ClassPage") },
  { path: "/class/projector", load: () => import("../together/class/ProjectorPage") },
  { path: "/room", load: () => import("../together/room/RoomPage") },
  { path: "/print", load: () => import("../print/PrintPage") },
  { path: "/rules", load: () => import("../rules/RulesPage") },
];

export function findRoute(path: string): Route | undefined {
  return routes.find((route) => route.path === (path === "/" ? "/plates" : path));
}
