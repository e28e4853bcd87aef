import { defineGame, randomSeed } from "../saves/useGame";
import { localDate } from "../ui/dates";
import type { Move, PlateMethods } from "./protocol";

declare module "../engine/methods" {
  interface Methods extends PlateMethods {}
}

export const plates = defineGame({
  name: "plates",
  method: "plate.play",
  look: (): Move => ({ type: "look" }),
  context: () => ({ today: localDate(), seed: randomSeed() }),
});
