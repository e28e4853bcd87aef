import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../engine/errors";
import type { ClassesListed, TogetherRemark } from "../../engine/protocol";
import { Trust } from "../../results/Trust";
import { useFollowing } from "../../saves/useGame";
import { DeadEnd } from "../../shell/DeadEnd";
import { Loading, Page } from "../../shell/Page";
import { href, replaceQuery, useAddress } from "../../shell/router";
import { Button } from "../../ui/Button";
import { formatDate } from "../../ui/dates";
import { Switch } from "../../ui/Switch";
import { seedWord } from "../../ui/seedWord";
import { useStore } from "../../ui/store";
import { useService } from "../room/service";
import { SetForm } from "../SetForm";
import { Ways } from "../Ways";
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
    <section class="card stack">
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
  const ways = sets.map((set) => {
    const day = formatDate(set.day, { day: "numeric", month: "short", year: "numeric" });
    return {
      href: href("/class", queryOf(set)),
      name: set.title,
      detail: `${day} · ${set.handed_in} handed in`,
    };
  });
  return <Ways title="Your sets" ways={ways} />;
}

function LiveRooms(): JSX.Element | null {
  if (!useService()) return null;
  return (
    <section class="card stack">
      <h2>Live room</h2>
      <p class="muted">Everybody joins with a code, and their answers come to you as they play.</p>
      <Button href="#/room">Host or join a room</Button>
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
        <Button kind="primary" href="#/class">
          All sets
        </Button>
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
          <div class="stack">
            <KeptSets sets={page.sets} />
            {tray}
            <LiveRooms />
            <Trust />
          </div>
        </>
      )}
    </Page>
  );
}
