// The little that the tests need of a browser. Playwright drives only its own builds of Firefox and WebKit.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { chromiumOptions, onPath, schoolHost } from "../browser/site";

/** WebKit is narrow, as on a phone. The others keep their desktop windows. */
const window = { width: 500, height: 800 };

export interface Driver {
  goto(url: string): Promise<unknown>;
  run<T>(script: (...values: never[]) => T, ...values: unknown[]): Promise<Awaited<T>>;
  click(x: number, y: number): Promise<unknown>;
  /** A line break is Enter. */
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<unknown>;
}

async function byPuppeteer(options: Parameters<typeof puppeteer.launch>[0]): Promise<Driver> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: null, timeout: 100_000 });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url, { timeout: 60_000 }),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}

export function chromium(): Promise<Driver> {
  const { executablePath, args } = chromiumOptions();
  return byPuppeteer({ executablePath, args: [...args, "--no-sandbox"] });
}

export function firefox(): Promise<Driver> {
  return byPuppeteer({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    extraPrefsFirefox: { "network.dns.localDomains": schoolHost, "network.proxy.type": 0 },
  });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** About once in 25 starts, its driver never hears from the browser that it launched. */
export async function webKit(schoolPort: string, tries = 4): Promise<Driver> {
  try {
    return await startWebKit(schoolPort);
  } catch (error) {
    if (tries === 1 || error.name !== "TimeoutError") throw error;
    return webKit(schoolPort, tries - 1);
  }
}

/** WebKit cannot map a name, so it is given the school's server as its proxy. */
async function startWebKit(schoolPort: string): Promise<Driver> {
  const binary = readdirSync("/usr/lib")
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  const port = await freePort();
  const display = mkdtempSync(join(tmpdir(), "reckon-display-"));
  const screen = `--server-args=-screen 0 ${window.width}x${window.height}x24 -fbdir ${display}`;
  // In a group of its own, so that the display and the browser end with it.
  const server = spawn(
    onPath("xvfb-run"),
    ["--auto-servernum", screen, onPath("WebKitWebDriver"), `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" },
    },
  );
  const stop = () => {
    process.kill(-server.pid);
    rmSync(display, { recursive: true, force: true });
  };
  const send = async (method: string, path: string, body?: object) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(path === "/session" ? 20_000 : 40_000),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };

  try {
    await vi.waitFor(() => send("GET", "/status"), { timeout: 60_000, interval: 100 });
    const alwaysMatch = {
      // Its own wait for a page can miss one that a service worker has served.
      pageLoadStrategy: "none",
      "webkitgtk:browserOptions": { binary, args: ["--automation"] },
      proxy: { proxyType: "manual", httpProxy: `127.0.0.1:${schoolPort}`, noProxy: ["127.0.0.1"] },
    };
    const session = `/session/${(await send("POST", "/session", { capabilities: { alwaysMatch } })).sessionId}`;
    const post = (path: string, body: object) => send("POST", session + path, body);
    const act = (type: string, actions: object[]) =>
      post("/actions", { actions: [{ type, id: type, actions }] });
    const press = (value: string) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    await post("/window/rect", window);
    return {
      goto: (url) => post("/url", { url }),
      run: (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      type: (text) => act("key", [...text.replaceAll("\n", "\ue006")].flatMap(press)),
      // The driver's own screenshots can hang, so the display is read. This needs Netpbm.
      screenshot: async () =>
        execFileSync(onPath("pnmtopng"), {
          input: execFileSync(onPath("xwdtopnm"), ["-quiet", `${display}/Xvfb_screen0`], {
            maxBuffer: 1 << 24,
          }),
        }),
      quit: () => send("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
