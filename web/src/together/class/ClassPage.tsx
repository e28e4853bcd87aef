import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors";
import type { ClassesListed, TogetherRemark } from "../../engine/protocol";
import { Trust } from "../../results/Trust";
import { useFollowing } from "../../saves/useGame";
import { Loading, Page } from "../../shell/Page";
import { href, replaceQuery, useAddress } from "../../shell/router";
import { formatDate } from "../../ui/dates";
import { Icon } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import { seedWord } from "../../ui/seedWord";
import { useStore } from "../../ui/store";
import { DeadEnd } from "../DeadEnd";
import { useService } from "../room/service";
import { SetForm } from "../SetForm";
import { markbook, queryOf, setIn } from "./markbook";
import { OpenSet } from "./OpenSet";
import { Tray } from "./Tray";
import "../together.css";
import "./class.css";

const title = "Class";

function NewSet({ sets }: { sets: ClassesListed[] }): JSX.Element {
  const [hints, setHints] = useState(true);
  const [answers, setAnswers] = useState(false);
  const create: Parameters<typeof SetForm>[0]["onSubmit"] = async (game, recipe) => {
    let seed = seedWord();
    while (sets.some(({ link }) => link.seed === seed)) seed += "x";
    const link = { ...recipe, seed, hints: String(hints), answers: String(answers), class: "1" };
    const { opened } = await markbook.saved.play({ set: { game, link } });
    if (opened) location.hash = href("/class", queryOf(opened));
  };
  return (
    <section class="card form">
      <h2>New set</h2>
      <p class="muted">
        One link gives everybody the same puzzles, at home or on the projector. Nobody needs an account.
      </p>
      <SetForm action="Make the set" onSubmit={create}>
        <Switch checked={hints} onChange={setHints}>
          Pupils may take hints
        </Switch>
        <Switch checked={answers} onChange={setAnswers}>
          Pupils may see answers
        </Switch>
      </SetForm>
    </section>
  );
}

function KeptSets({ sets }: { sets: ClassesListed[] }): JSX.Element {
  return (
    <section class="card form">
      <h2>Your sets</h2>
      <ul class="ways ruled">
        {sets.map((set) => (
          <li key={JSON.stringify(queryOf(set))}>
            <a href={href("/class", queryOf(set))}>
              <span>
                <b>{set.title}</b>
                <small>
                  {formatDate(set.day, { day: "numeric", month: "short", year: "numeric" })} · {set.handed_in}{" "}
                  handed in
                </small>
              </span>
              <Icon name="right" />
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function LiveRooms(): JSX.Element | null {
  if (!useService()) return null;
  return (
    <section class="card form">
      <h2>Live room</h2>
      <p class="muted">Everybody joins with a code, and their answers come to you as they play.</p>
      <a class="button" href="#/room">
        Host or join a room
      </a>
    </section>
  );
}

export default function ClassPage(): JSX.Element {
  const { query } = useAddress();
  const page = useStore(markbook.saved.view);
  const [remarks, setRemarks] = useState<{ address: string; list: TogetherRemark[] }>();
  const [looked, setLooked] = useState<{ error?: string }>();

  const paste = async (text: string): Promise<void> => {
    const { opened, remarks: list } = await markbook.saved.play({ set: setIn(query), paste: text });
    replaceQuery(opened ? queryOf(opened) : {});
    setRemarks({ address: location.hash, list });
  };

  useLayoutEffect(() => {
    // A scanned hand-in files itself under its own set.
    const looking = query.has("result") ? paste(location.hash) : markbook.saved.look();
    looking.then(
      () => setLooked({}),
      (error: unknown) => setLooked({ error: messageOf(error) }),
    );
  }, [query]);
  useFollowing(markbook);

  if (looked?.error) {
    return (
      <DeadEnd title={title} heading="This set cannot be opened" text={looked.error}>
        <a class="button button-primary" href="#/class">
          All sets
        </a>
      </DeadEnd>
    );
  }
  if (!page || !looked) return <Page title={title} children={<Loading />} />;
  const tray = <Tray remarks={remarks?.address === location.hash ? remarks.list : []} onPaste={paste} />;
  return (
    <Page title={title} width="wide" class="desk">
      {page.opened ? (
        <OpenSet set={page.opened} tray={tray} />
      ) : (
        <>
          <NewSet sets={page.sets} />
          <div class="desk-main">
            {page.sets.length > 0 && <KeptSets sets={page.sets} />}
            {tray}
            <LiveRooms />
            <Trust />
          </div>
        </>
      )}
    </Page>
  );
}
