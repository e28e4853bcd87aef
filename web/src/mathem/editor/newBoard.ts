import { editor } from "../game";
import { attempt } from "./edit";

/** Enters a board that is no mend of the last one, and so must not be answered with the last one's time. */
export async function enterNewBoard(text: string): Promise<void> {
  if (text.trim() === "") {
    await attempt({ type: "clear" });
    return;
  }
  const replacing = editor.saved.view.value?.cells.some(({ face }) => face !== null);
  await attempt({ type: "board", text });
  if (replacing) await attempt({ type: "time", stage: 1, text: "" });
}
