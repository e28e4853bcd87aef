import { call } from "../engine/client";
import type {
  LocalTime,
  MathemEditorView,
  MathemEditRequest,
  MathemPlayRequest,
  MathemTrainerView,
} from "../engine/protocol";
import { keepGame, randomSeed } from "../saves/useGame";
import { localDate } from "../ui/dates";

export type EditorMove = MathemEditRequest["move"];
export type TrainerMove = MathemPlayRequest["move"];

function clock(): LocalTime {
  const now = new Date();
  return `${localDate(now)}T${now.toTimeString().slice(0, 5)}`;
}

export const editor = keepGame<EditorMove, MathemEditorView>({
  name: "mathem-editor",
  title: "the Math 'em solver",
  format: "reckon-mathem-editor",
  hasProgress: ({ saves }) => saves > 0,
  look: () => ({ type: "view" }),
  play: (state, move) => call("mathem.edit", { state, move, now: clock() }),
});

export const trainer = keepGame<TrainerMove, MathemTrainerView>({
  name: "mathem",
  title: "the Math 'em trainer",
  format: "reckon-mathem-trainer",
  screen: ({ seed, phase, strikes }) => [seed, phase, strikes],
  hasProgress: ({ record }) => record.solved > 0,
  look: (isNew) => (isNew ? { type: "new", seed: randomSeed() } : { type: "view" }),
  play: (state, move) => call("mathem.play", { state, move, now: clock() }),
});
