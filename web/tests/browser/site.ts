import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join, resolve } from "node:path";
import type { BrowserContextOptions, LaunchOptions } from "playwright-core";
import sirv from "sirv";

const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
const subPath = "/some/where";

/** Each browser is told that this name means loopback, yet none takes it for a secure origin. */
export const schoolHost = "school.test";

export const siteFolder = resolve(process.env.RECKON_SITE ?? "dist");

export const sizes = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;

export type Size = keyof typeof sizes;

/**
 * Serves a built site on loopback as a plain static host would, under a sub-path and our strict policy. Where a file
 * has a `.gz` beside it, that is sent.
 */
export async function serveSite(folder = siteFolder): Promise<{ url: string; close(): void }> {
  if (!existsSync(join(folder, "index.html"))) throw new Error(`No site in ${folder}: build it first.`);
  const files = sirv(folder, { etag: true, gzip: true });
  const server = createServer((request, response) => {
    // A browser that takes this server for its proxy asks for a whole address.
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (!pathname.startsWith(`${subPath}/`)) return response.writeHead(404).end();
    request.url = pathname.slice(subPath.length);
    response.setHeader("Content-Security-Policy", policy);
    files(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}/`,
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The first of these programs that is installed. */
export function onPath(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`None of ${names.join(", ")} is on PATH.`);
  return path;
}

export function chromiumOptions(...flags: string[]): LaunchOptions {
  // The shell has no windows or tabs to draw, so it is much the cheaper.
  const executablePath = onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
  const school = ["--no-proxy-server", `--host-resolver-rules=MAP ${schoolHost} 127.0.0.1`];
  return { executablePath, args: ["--disable-gpu", "--disable-quic", "--disable-sync", ...school, ...flags] };
}
