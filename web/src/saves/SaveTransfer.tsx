import type { JSX } from "preact";
import { messageOf } from "../engine/errors";
import { Button } from "../ui/Button";
import { confirm } from "../ui/confirm";
import { FileButton } from "../ui/FileButton";
import { notify } from "../ui/notices";
import { download, maxSaveBytes, readText } from "./files";
import { exportGame, type Game } from "./useGame";

async function importGame<Move, View>({ saved }: Game<Move, View>, file: File): Promise<void> {
  try {
    if (file.size > maxSaveBytes) throw new Error("A save can be at most 8 MiB.");
    const text = await readText(file);
    await saved.verify(text);
    const question = {
      title: "Import this save?",
      text: `${file.name} will replace the progress in this browser.`,
    };
    if (!(await confirm({ ...question, yes: "Replace" }))) return;
    await saved.replace(text);
    notify({ text: "Progress imported." });
  } catch (error) {
    notify({ text: `${file.name} was not imported. ${messageOf(error)}`, warning: true });
  }
}

/** Export and Import buttons. The file is the one that the terminal game saves. */
export function SaveTransfer<Move, View>({ game }: { game: Game<Move, View> }): JSX.Element {
  return (
    <div class="dialog-actions">
      <Button icon="download" onClick={() => exportGame(game)}>
        Export
      </Button>
      <FileButton accept=".json,application/json" onFile={(file) => importGame(game, file)}>
        Import
      </FileButton>
      {game.slot.keptAside().map((text, index) => (
        <Button
          key={index}
          icon="warning"
          onClick={() => download(`${game.name}.damaged.${index + 1}.json`, text)}
        >
          Damaged save {index + 1}
        </Button>
      ))}
    </div>
  );
}
