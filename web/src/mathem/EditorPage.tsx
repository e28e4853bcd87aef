import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MathemEditorView, MathemSolutionView } from "../engine/protocol";
import { useGame } from "../saves/useGame";
import { Page } from "../shell/Page";
import { Button, IconButton } from "../ui/Button";
import { useStore } from "../ui/store";
import { Answer, workingId } from "./editor/Answer";
import { Board } from "./editor/Board";
import { Edgework } from "./editor/Edgework";
import { clearings, edit, refusal } from "./editor/edit";
import { Help } from "./editor/Help";
import { LogReader } from "./editor/LogReader";
import { Modes } from "./editor/Modes";
import { Palette } from "./editor/Palette";
import { Saves } from "./editor/Saves";
import { Shuffles } from "./editor/Shuffles";
import { TypedBoard } from "./editor/TypedBoard";
import { useControls } from "./editor/useControls";
import { editor } from "./game";
import { Loaded } from "./Loaded";
import { RuleTablesDialog } from "./RuleTables";
import { Remarks, Working } from "./Working";
import "./editor/editor.css";

const title = "Math 'em";

function Tools({ view, onHelp }: { view: MathemEditorView; onHelp(): void }): JSX.Element {
  return (
    <>
      <IconButton icon="undo" label="Undo" disabled={!view.can_undo} onClick={() => edit({ type: "undo" })} />
      <IconButton icon="redo" label="Redo" disabled={!view.can_redo} onClick={() => edit({ type: "redo" })} />
      <IconButton
        icon={view.muted ? "muted" : "sound"}
        label={view.muted ? "Unmute" : "Mute"}
        onClick={() => edit({ type: "mute" })}
      />
      <IconButton icon="help" label="Controls" onClick={onHelp} />
    </>
  );
}

function Explanation({ solution }: { solution: MathemSolutionView | null }): JSX.Element {
  return (
    <section id={workingId} class="card stack editor-working" aria-label="Working" tabIndex={-1}>
      {solution && <Remarks sentences={[...solution.warnings, ...solution.notes]} />}
      {solution ? (
        <Working solution={solution} />
      ) : (
        <p class="muted">
          Math ’em is a module for <i>Keep Talking and Nobody Explodes</i>. Enter its sixteen tiles as the
          defuser reads them, and the answer appears on top, with the working here.{" "}
          <a href="#/rules?game=mathem">How the module works</a>
        </p>
      )}
    </section>
  );
}

function Editor({ view }: { view: MathemEditorView }): JSX.Element {
  const [dialog, setDialog] = useState<"help" | "tables">();
  const close = (): void => setDialog(undefined);
  const showHelp = (): void => setDialog("help");
  useControls(view, showHelp);
  return (
    <Page
      title={title}
      width="wide"
      class={`editor editor-in-${view.mode}`}
      tools={<Tools view={view} onHelp={showHelp} />}
    >
      <Answer view={view} />
      <div class="stack editor-columns">
        <div class="stack editor-column">
          <div class="editor-bench">
            <Modes mode={view.mode} />
            <Board view={view} />
          </div>
          <Shuffles view={view} />
        </div>
        <div class="stack editor-column">
          <Palette view={view} />
          <Saves view={view} />
        </div>
        <div class="stack editor-column editor-facts">
          <div class="editor-typed">
            <TypedBoard key={useStore(clearings)} view={view} />
            <div class="editor-links">
              <LogReader />
              <Button small icon="help" onClick={() => setDialog("tables")}>
                Rule tables
              </Button>
              <Button small icon="play" href="#/mathem/train">
                Trainer
              </Button>
            </div>
          </div>
          <Edgework view={view} />
          <Explanation solution={useStore(refusal) === undefined ? view.solution : null} />
        </div>
      </div>
      {dialog === "help" && <Help onClose={close} />}
      {dialog === "tables" && <RuleTablesDialog onClose={close} />}
    </Page>
  );
}

export default function EditorPage(): JSX.Element {
  const { view } = useGame(editor);
  return <Loaded title={title}>{view && <Editor view={view} />}</Loaded>;
}
