import type { ComponentType, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { warmUp } from "../engine/client";
import { messageOf } from "../engine/errors";
import { isInstalled, isSafari } from "../saves/keeping";
import { everySlot } from "../saves/slot";
import { DeadEnd } from "../shell/DeadEnd";
import { Loading, menuOpen, showProgress } from "../shell/Page";
import { replaceQuery, useAddress } from "../shell/router";
import { useSection } from "../shell/sections";
import { Button } from "../ui/Button";
import { Confirmation } from "../ui/confirm";
import { lazy } from "../ui/lazy";
import { Notices, notify } from "../ui/notices";
import { screenChanged } from "../ui/staleInput";
import { useStore } from "../ui/store";
import { keepOffline } from "./offline";
import { findRoute, type Route } from "./routes";

const Menu = lazy(async () => (await import("./Menu")).Menu);

/** An app on an iPhone's Home Screen starts with empty storage of its own. */
function offerToBringProgress(): void {
  if (isSafari() && isInstalled() && [...everySlot().values()].every((slot) => slot.read() === null))
    notify({ text: "Played in Safari before?", action: { label: "Bring my progress", run: showProgress } });
}

function Missing({ path }: { path: string }): JSX.Element {
  return (
    <DeadEnd title="Not found" heading="This road goes nowhere" text={`Reckon has no page called “${path}”.`}>
      <Button kind="primary" href="#/plates">
        Play Plates
      </Button>
    </DeadEnd>
  );
}

function Broken({ error }: { error: unknown }): JSX.Element {
  return (
    <DeadEnd
      title="Something broke"
      heading="This page could not be shown"
      text={`Your progress is safe. ${messageOf(error)}`}
    >
      <Button kind="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </DeadEnd>
  );
}

function LazyPage({ route }: { route: Route }): JSX.Element {
  const [loaded, setLoaded] = useState<{ default: ComponentType }>();
  const [loadError, setLoadError] = useState<unknown>();
  const [renderError] = useErrorBoundary((error) => console.error(error));

  useLayoutEffect(() => {
    const engine = route.engine && warmUp(route.engine);
    const page = route.load().then(setLoaded, setLoadError);
    // The other games are fetched only once this one can be played, and has been drawn.
    Promise.all([engine, page]).then(() => setTimeout(keepOffline, 500));
  }, [route]);

  if (loadError || renderError) return <Broken error={loadError ?? renderError} />;
  return loaded ? <loaded.default /> : <Loading />;
}

export function App(): JSX.Element {
  const { path, query } = useAddress();
  const section = useSection();
  const route = findRoute(path);

  useLayoutEffect(() => {
    document.documentElement.dataset.section = section;
    screenChanged();
    scrollTo(0, 0);
  }, [route]);

  useLayoutEffect(() => {
    if (!query.has("progress")) return;
    const link = location.hash;
    replaceQuery({});
    import("./importing").then(({ importLink }) => importLink(link));
  }, [query]);

  useLayoutEffect(offerToBringProgress, []);

  return (
    <>
      {route ? <LazyPage key={route.path} route={route} /> : <Missing path={path} />}
      {useStore(menuOpen) && <Menu onClose={() => menuOpen.set(null)} />}
      <Confirmation />
      <Notices />
    </>
  );
}
