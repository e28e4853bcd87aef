import type { ComponentChildren, JSX } from "preact";
import type { ClassesOpened } from "../../engine/protocol";
import { isLoopback } from "../../print/reach";
import { Ideas } from "../../results/Ideas";
import { QrCode } from "../../results/QrCode";
import { Trust } from "../../results/Trust";
import { warn } from "../../saves/useGame";
import { absoluteHref, href, replaceQuery } from "../../shell/router";
import { Button } from "../../ui/Button";
import { confirm } from "../../ui/confirm";
import { copy } from "../../ui/share";
import { counted } from "../../ui/words";
import { downloadCsv, Results } from "../Results";
import { markbook, queryOf } from "./markbook";

/** One set: the ways to give it out, and the work that has come back. */
export function OpenSet({ set, tray }: { set: ClassesOpened; tray: ComponentChildren }): JSX.Element {
  const { game, link, title, grid, codes, reviews, csv } = set;
  const address = absoluteHref(`/${game}`, link);
  const lacks = ["hints", "answers"].filter((aid) => link[aid] === "0");

  const remove = async (row: number): Promise<void> => {
    const text = `The work of ${grid.rows[row]?.name} leaves this device. Pasting their link brings it back.`;
    if (await confirm({ title: "Remove this hand-in?", text, yes: "Remove" }))
      await markbook.saved.play({ set: { game, link }, remove: codes[row] }).catch(warn);
  };
  const forget = async (): Promise<void> => {
    const text = `It leaves this device, with ${counted(codes.length, "hand-in")}. Its link still works.`;
    if (!(await confirm({ title: "Delete this set?", text, yes: "Delete" }))) return;
    await markbook.saved.play({ set: { game, link }, forget: true }).then(() => replaceQuery({}), warn);
  };

  return (
    <>
      <div class="desk-head">
        <Button kind="quiet" small icon="left" href="#/class">
          All sets
        </Button>
        <h2>{title}</h2>
      </div>
      <section class="card stack class-link">
        <h2>Class link</h2>
        <QrCode link={address} label="QR code of the class link" />
        <p class="muted">
          {lacks.length > 0 && `No ${lacks.join(" or ")}. `}The set ends in a link that each pupil sends you.{" "}
          {isLoopback(address) && <b>At this address it opens on this computer only.</b>}
        </p>
        <Button kind="primary" icon="link" onClick={() => copy(address, "Class link")}>
          Copy class link
        </Button>
        {link.seed && (
          <div class="dialog-actions">
            <Button icon="screen" href={href("/class/projector", queryOf(set))}>
              Projector
            </Button>
            {(game === "plates" || game === "24") && link.count && (
              <Button icon="print" href={href("/print", queryOf(set))}>
                Worksheet
              </Button>
            )}
          </div>
        )}
      </section>
      <div class="stack">
        {tray}
        {codes.length > 0 && (
          <Results
            grid={grid}
            review={(at) => reviews[at] && <Ideas review={reviews[at]} />}
            onRemove={remove}
          />
        )}
        <div class="desk-actions">
          {codes.length > 0 && (
            <Button
              icon="download"
              onClick={() => downloadCsv(`${game} ${link.seed ?? link.sprint ?? ""}`, csv)}
            >
              Download CSV
            </Button>
          )}
          <Button kind="quiet" onClick={forget}>
            Delete set
          </Button>
        </div>
        <Trust />
      </div>
    </>
  );
}
