import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayPast } from "../engine/protocol";
import { useQuery } from "../engine/useQuery";
import { Five } from "../plates/Five";
import { plates } from "../plates/game";
import { DailyDialog } from "../play/DailyDialog";
import { usePeek } from "../play/peek";
import { Prize } from "../play/Score";
import { Loading, Page } from "../shell/Page";
import { absoluteHref, href } from "../shell/router";
import { countdown, twentyFour } from "../target/games";
import { Button } from "../ui/Button";
import { formatDate, useToday, waitUntilTomorrow } from "../ui/dates";
import { Icon } from "../ui/Icon";
import { share } from "../ui/share";
import { counted } from "../ui/words";
import "./today.css";

type Status = PlayPast["days"][number]["status"] | undefined;

/** The last seven days. One that was missed can still be played. */
function Week({ today, days }: { today: string; days: PlayPast["days"] }): JSX.Element {
  const dates = [6, 5, 4, 3, 2, 1, 0].map((ago) =>
    new Date(Date.parse(today) - ago * 86_400_000).toISOString().slice(0, 10),
  );
  return (
    <ol class="today-week" aria-label="The last seven days">
      {dates.map((date) => {
        const isSolved = days.some((day) => day.date === date && day.status === "solved");
        return (
          <li key={date}>
            <a href={href("/plates", { today: date })} aria-current={date === today ? "date" : undefined}>
              <i class={isSolved ? "week-solved" : undefined}>{isSolved && <Icon name="check" />}</i>
              {formatDate(date, { weekday: "short" })}
              <span class="visually-hidden">{isSolved ? ", solved" : ", not solved"}</span>
            </a>
          </li>
        );
      })}
    </ol>
  );
}

function Other({
  name,
  section,
  puzzle,
  status,
}: {
  name: string;
  section: string;
  puzzle: string;
  status: Status;
}): JSX.Element {
  return (
    <a class="card today-other" data-section={section} href={href(`/${section}`, { daily: "" })}>
      <b>{name}</b>
      <span>{puzzle}</span>
      <small>{status ? (status === "solved" ? "Solved" : "Played") : "Play"}</small>
      <Icon name={status === "solved" ? "check" : "right"} />
    </a>
  );
}

export default function TodayPage(): JSX.Element {
  const date = useToday();
  const [showsPast, setShowsPast] = useState(false);
  const shown = usePeek(plates, { type: "open", link: { today: date } }, date);
  const days = usePeek(plates, { type: "history" })?.view.past?.days;
  const [hand, round] = [
    usePeek(twentyFour, { type: "history" }),
    usePeek(countdown, { type: "history" }),
  ].map((other) => other?.view.past?.days.find((day) => day.date === date)?.status);
  const numbers = useQuery("target.new", { date }).result?.hands[0]?.numbers;
  const tiles = useQuery("countdown.new", { date }).result?.rounds[0]?.numbers;
  const progress = shown?.view.progress;
  if (!shown?.board.today || !progress || !days) {
    return (
      <Page title="Today">
        <Loading />
      </Page>
    );
  }

  const { day_streak } = shown.view.standing;
  const others = Object.entries({ 24: hand, Countdown: round }).filter(([, status]) => status === "solved");
  const line = [shown.view.share, ...others.map(([name]) => `${name} ✅`)].join(" · ");
  const hasBegun = progress.marks.some(({ status }) => status !== "playing");
  return (
    <Page title="Today" class="today" tools={<Prize icon="flame">{counted(day_streak, "day")}</Prize>}>
      <h2>{formatDate(date, { weekday: "long", day: "numeric", month: "long" })}</h2>
      {/* Whoever has played before has a week to look at, and knows the rules. */}
      {days.length > 0 ? (
        <Week today={date} days={days} />
      ) : (
        <p class="muted">
          Five plates, each harder than the last, and the same for everyone. Each has a star for solving it,
          one for taking no hint, and one for par: the fewest operations.
        </p>
      )}
      <Five progress={progress} stars={shown.board.today.stars} />
      {progress.finished ? (
        <>
          <p class="card today-line" data-testid="today-line">
            <b>{line}</b>
            <span class="muted">New plates in {waitUntilTomorrow()}</span>
          </p>
          <Button
            kind="primary"
            icon="share"
            onClick={() => share(`${line} ${absoluteHref("/today")}`, "Result")}
          >
            Share
          </Button>
        </>
      ) : (
        <Button kind="primary" icon="play" href={href("/plates", { today: date })}>
          {hasBegun ? "Carry on" : "Play today's five"}
        </Button>
      )}
      <Other name="Make 24" section="24" puzzle={numbers?.join(" ") ?? ""} status={hand} />
      <Other name="Countdown" section="countdown" puzzle={tiles?.join(" ") ?? ""} status={round} />
      <p class="muted">
        Solve any of a day's plates on that day to keep your streak. One missed day a week is forgiven.
      </p>
      <Button kind="quiet" icon="calendar" onClick={() => setShowsPast(true)}>
        Earlier days, and sets
      </Button>
      {showsPast && (
        <DailyDialog
          game={plates}
          {...shown}
          recipe={{ level: shown.board.pick }}
          onOpen={(link) => location.assign(href("/plates", link))}
          onClose={() => setShowsPast(false)}
        />
      )}
    </Page>
  );
}
