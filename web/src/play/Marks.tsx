import type { JSX } from "preact";
import type { PlayMark } from "../engine/protocol";
import { duration } from "../ui/dates";
import { Icon, type IconName } from "../ui/Icon";
import { counted } from "../ui/words";
import "./marks.css";

const faces: Record<PlayMark["status"], { icon: IconName; words: string }> = {
  solved: { icon: "check", words: "Solved" },
  shown: { icon: "eye", words: "Not solved" },
  skipped: { icon: "skip", words: "Skipped" },
  playing: { icon: "play", words: "Still to do" },
};

/** `25 50 3 6?target=952` is "25 50 3 6 → 952". A target may be a secret until its clock starts. */
function nameOf({ puzzle, status }: PlayMark): string {
  const [numbers = "", rest] = puzzle.split("?");
  const target = new URLSearchParams(rest).get("target");
  return target && status !== "playing" ? `${numbers} → ${target}` : numbers;
}

function detailsOf({ status, answer, hints, spoiled }: PlayMark): string {
  const details = [
    faces[status].words,
    answer,
    hints > 0 && counted(hints, "hint"),
    spoiled && "seen before",
  ];
  return details.filter(Boolean).join(" · ");
}

/** What came of each puzzle in anybody's result. With `onPick`, each leads to its puzzle. */
export function Marks({
  marks,
  onPick,
}: {
  marks: readonly PlayMark[];
  onPick?(index: number): void;
}): JSX.Element {
  const Row = onPick ? "button" : "div";
  return (
    <ol class="card marks ruled" aria-label="Results">
      {marks.map((mark, index) => (
        <li key={index}>
          <Row class={`mark mark-${mark.status}`} onClick={onPick && (() => onPick(index))}>
            <Icon name={faces[mark.status].icon} />
            <span>
              <b>{nameOf(mark)}</b>
              <small>{detailsOf(mark)}</small>
            </span>
            {mark.time > 0 && <small>{duration(mark.time)}</small>}
          </Row>
        </li>
      ))}
    </ol>
  );
}
