import "./styles/tokens.css";
import "./styles/base.css";
import { render } from "preact";
import { App } from "./shell/App";
import { followAddress } from "./shell/router";
import { followTheme } from "./shell/theme";

followTheme();
followAddress();
render(<App />, document.getElementById("app") ?? document.body);
