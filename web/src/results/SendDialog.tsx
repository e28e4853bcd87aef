import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, warmUp } from "../engine/client";
import type { PlayProgress, SharedGame } from "../engine/protocol";
import { useForm } from "../forms/useForm";
import { absoluteHref } from "../shell/router";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { copy, share } from "../ui/share";
import { NameField, ownName } from "./name";
import { QrCode } from "./QrCode";
import { Trust } from "./Trust";

const purposes = {
  challenge: {
    title: "Challenge a friend",
    before: "Your friend gets the same puzzles and races your times. Then you are shown side by side.",
    after: "Send this link, or let your friend scan it.",
  },
  class: {
    title: "Hand in",
    before: "Your name and your work go into a link for your teacher. Nothing is sent until you send it.",
    after: "Send this link to your teacher, or let them scan it.",
  },
};

interface SendProps {
  /** The page that the link opens. */
  to: keyof typeof purposes;
  game: string;
  progress: PlayProgress;
  /** The line that goes before a challenge. */
  boast: string | null;
  onClose(): void;
}

/** Asks for a name, and gives a result as a link and a QR code. */
export function SendDialog({ to, game, progress: { link, marks }, boast, onClose }: SendProps): JSX.Element {
  const { title, before, after } = purposes[to];
  const [name, setName] = useState(ownName.value);
  const [address, setAddress] = useState<string>();
  useEffect(() => void warmUp("together"), []);

  const form = useForm(async () => {
    const written = await call("result.link", { game: game as SharedGame, name, link, marks });
    ownName.set(written.name);
    setAddress(absoluteHref(`/${to}`, { result: written.code }));
  });

  if (!address) {
    return (
      <Dialog title={title} onClose={onClose}>
        <p>{before}</p>
        <form class="stack" {...form.handlers}>
          <NameField autofocus value={name} onText={setName} />
          {form.refusal}
          <Button type="submit" kind="primary" icon="link">
            Make my link
          </Button>
        </form>
      </Dialog>
    );
  }
  const words = to === "class" ? `${ownName.value}:` : `${boast ?? ""}\nCan you beat that?`;
  return (
    <Dialog key="made" title={title} onClose={onClose}>
      <QrCode link={address} label="QR code of your link" />
      <p class="send-after">
        <b>{ownName.value}</b> · {after}
      </p>
      <div class="dialog-actions">
        <Button icon="link" onClick={() => copy(address, "Link")}>
          Copy link
        </Button>
        <Button kind="primary" icon="share" autofocus onClick={() => share(`${words}\n${address}`, "Result")}>
          Send
        </Button>
      </div>
      <Trust />
    </Dialog>
  );
}
