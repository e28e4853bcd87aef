import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { exportEverything } from "../saves/everything";
import { download } from "../saves/files";
import { isInstalled, isSafari } from "../saves/keeping";
import { pack } from "../saves/packing";
import { everySlot } from "../saves/slot";
import { menuOpen } from "../shell/Page";
import { absoluteHref } from "../shell/router";
import { Button } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { share } from "../ui/share";
import { TextField } from "../ui/TextField";
import { importFile, importLink } from "./importing";

function SingleFiles(): JSX.Element {
  const files = [...everySlot()].flatMap(([name, slot]) => [
    ...(name.startsWith("preference.") || slot.read() === null ? [] : [[`${name}.json`, `${slot.read()}\n`]]),
    ...slot.keptAside().map((text, index) => [`${name}.damaged.${index + 1}.json`, text]),
  ]);
  return (
    <details class="menu-files">
      <summary class="muted">Single saves, as the terminal games keep them</summary>
      <div class="dialog-actions">
        {files.map(([name = "", text = ""]) => (
          <Button key={name} small icon="download" onClick={() => download(name, text)}>
            {name}
          </Button>
        ))}
      </div>
    </details>
  );
}

/** Takes everything out of this browser, or brings it in: as a file, or as a link. */
export function Progress(): JSX.Element {
  // Made ahead, since Safari shares and copies only during the tap itself.
  const [link, setLink] = useState<string>();
  const [imports, setImports] = useState(0);
  const [isPasting, setPasting] = useState(false);
  useEffect(() => {
    pack(exportEverything()).then((progress) => setLink(absoluteHref("/", { progress })));
  }, [imports]);

  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (menuOpen.value === "progress") section.current?.scrollIntoView();
  }, []);

  const count = (): void => setImports(imports + 1);
  const take = (text: string): void => {
    setPasting(false);
    importLink(text).then(count);
  };
  const paste = async (): Promise<void> => {
    try {
      take(await navigator.clipboard.readText());
    } catch {
      setPasting(true);
    }
  };

  return (
    <section ref={section} class="stack" aria-labelledby="progress-title">
      <h3 id="progress-title">Your progress</h3>
      <p class="muted">
        It lives in this browser only. Export saves all of it as a file. Send makes a link that brings it to
        another device.{" "}
        {isSafari() && !isInstalled() && (
          <b>
            Safari erases it after seven days without a visit, but not in an app. Choose Send, then Copy.
            Then, in Safari's share menu, choose Add to Home Screen (on a Mac, Add to Dock), open the app and
            choose Paste.
          </b>
        )}
      </p>
      <div class="menu-transfer">
        <Button icon="download" onClick={() => download("reckon.json", exportEverything())}>
          Export
        </Button>
        <FileButton accept=".json,application/json" onFile={(file) => importFile(file).then(count)}>
          Import
        </FileButton>
        <Button icon="share" disabled={!link} onClick={() => link && share(link, "Link")}>
          Send
        </Button>
        <Button icon="link" onClick={paste}>
          Paste
        </Button>
      </div>
      {isPasting && <TextField label="Paste the link here" value="" onText={take} />}
      <SingleFiles />
    </section>
  );
}
