import { defineGame, randomSeed } from "../saves/useGame";
import { localDate } from "../ui/dates";
import type { CountdownMove, Move, TargetMethods } from "./protocol";

declare module "../engine/methods" {
  interface Methods extends TargetMethods {}
}

export const twentyFour = defineGame({
  name: "24",
  method: "target.play",
  look: (): Move => ({ type: "look" }),
  context: () => ({ today: localDate(), now: Date.now(), seed: randomSeed() }),
});

export const countdown = defineGame({
  name: "countdown",
  method: "countdown.play",
  look: (): CountdownMove => ({ type: "look" }),
  context: () => ({ now: Date.now(), seed: randomSeed() }),
});
