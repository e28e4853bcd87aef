import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors";
import type { TogetherRemark as Remark } from "../../engine/protocol";
import { href } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Note, type Tone } from "../../ui/Note";
import { announce } from "../../ui/notices";
import { verbatim } from "../../ui/TextField";
import { counted } from "../../ui/words";

const tones: Record<Remark["receipt"], Tone> = {
  added: "good",
  updated: "good",
  doubtful: "retry",
  repeated: "retry",
  "other-set": "fault",
  damaged: "fault",
  "no-room": "fault",
};

/** Those that went well in one line, and every other by name. */
function Remarks({ remarks }: { remarks: Remark[] }): JSX.Element {
  const kept = remarks.filter(({ receipt }) => ["added", "updated", "doubtful"].includes(receipt));
  const isAlone = remarks.length === 1;
  const summary = isAlone
    ? ""
    : `${counted(kept.length, "hand-in")} taken from ${counted(remarks.length, "link")}.`;
  const named = remarks.filter(({ receipt }) => isAlone || receipt !== "added");
  useEffect(() => announce([summary, ...named.map(({ message }) => message)].join(" ")), [remarks]);
  return (
    <div class="receipts">
      {summary && <Note tone={kept.length > 0 ? "good" : "retry"}>{summary}</Note>}
      {named.map(({ receipt, message, code }, index) => (
        <Note key={index} tone={tones[receipt]}>
          {message}
          {receipt === "other-set" && (
            <a href={href("/class", { result: code })} target="_blank" rel="noopener">
              File it there
            </a>
          )}
        </Note>
      ))}
    </div>
  );
}

/** Where hand-ins are pasted. A paste is taken at once; typed or dropped text waits for the button. */
export function Tray({
  remarks,
  onPaste,
}: {
  remarks: Remark[];
  onPaste(text: string): Promise<void>;
}): JSX.Element {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  const take = (pasted: string): void => {
    setError(undefined);
    onPaste(pasted).then(
      () => setText((now) => (now === pasted ? "" : now)),
      (refusal: unknown) => setError(messageOf(refusal)),
    );
  };
  return (
    <section class="card stack">
      <h2>Hand-ins</h2>
      <textarea
        class="field"
        rows={2}
        aria-label="Paste hand-ins"
        placeholder="Paste your pupils’ links here: whole emails or chats will do."
        value={text}
        {...verbatim}
        onInput={({ currentTarget: { value }, inputType }) => {
          setText(value);
          if (inputType === "insertFromPaste") take(value);
        }}
      />
      {text && <Button onClick={() => take(text)}>Take them in</Button>}
      {error ? <Note tone="fault">{error}</Note> : remarks.length > 0 && <Remarks remarks={remarks} />}
    </section>
  );
}
