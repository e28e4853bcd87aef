// This file is kept tiny, and asks at once for all that the first page needs, so that no download waits for another.
import "./styles/tokens.css";
import "./styles/base.css";
import { findRoute } from "./app/routes";
import { warmUp } from "./engine/client";
import { parseAddress } from "./shell/address";

const { path, query } = parseAddress(location.hash);
const route = findRoute(path);
// A day's plates and the road trip need the solver before they can be shown.
const startsLight = route?.path === "/plates" && !query.has("today") && !query.has("chapter");
if (route?.engine) warmUp(route.engine, startsLight);
import("./app/start");
// A failure is reported when the page asks again.
route?.load().catch(() => undefined);
