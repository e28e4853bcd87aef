import type { ComponentType, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { warmUp } from "../engine/client";
import { messageOf } from "../engine/errors";
import { Button } from "../ui/Button";
import { Confirmation } from "../ui/confirm";
import { Notices } from "../ui/notices";
import { keepOffline } from "./offline";
import { Loading, Page } from "./Page";
import { useAddress } from "./router";
import { findRoute, type Route } from "./routes";

function Missing({ path }: { path: string }): JSX.Element {
  return (
    <Page title="Not found">
      <div class="dead-end">
        <h2>This road goes nowhere</h2>
        <p>Reckon has no page called “{path}”.</p>
        <a class="button button-primary" href="#/plates">
          Play Plates
        </a>
      </div>
    </Page>
  );
}

function Broken({ error }: { error: unknown }): JSX.Element {
  return (
    <Page title="Something broke">
      <div class="dead-end" role="alert">
        <h2>This page could not be shown</h2>
        <p>Your progress is safe. {messageOf(error)}</p>
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </div>
    </Page>
  );
}

function LazyPage({ route }: { route: Route }): JSX.Element {
  const [loaded, setLoaded] = useState<{ default: ComponentType }>();
  const [loadError, setLoadError] = useState<unknown>();
  const [renderError] = useErrorBoundary((error) => console.error(error));

  useLayoutEffect(() => {
    const engine = route.engine && warmUp(route.engine);
    const page = route.load().then(setLoaded, setLoadError);
    // The other games are fetched only once this one can be played.
    Promise.all([engine, page]).then(keepOffline);
  }, [route]);

  if (loadError || renderError) return <Broken error={loadError ?? renderError} />;
  return loaded ? <loaded.default /> : <Loading />;
}

export function App(): JSX.Element {
  const { path } = useAddress();
  const route = findRoute(path);

  useLayoutEffect(() => {
    document.documentElement.dataset.section = route?.section ?? "plates";
    scrollTo(0, 0);
  }, [route]);

  return (
    <>
      {route ? <LazyPage key={route.path} route={route} /> : <Missing path={path} />}
      <Confirmation />
      <Notices />
    </>
  );
}
