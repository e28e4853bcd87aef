// This file is kept tiny, and asks at once for all that the first page needs, so that no download waits for another.
import "./styles/tokens.css";
import "./styles/base.css";
import { findRoute } from "./app/routes";
import { warmUp } from "./engine/client";
import { parseAddress } from "./shell/address";

const route = findRoute(parseAddress(location.hash).path);
if (route?.engine) warmUp(route.engine);
import("./app/start");
// A failure is reported when the page asks again.
route?.load().catch(() => undefined);
