import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";

const appleSize = 180;
const manifestSizes = [192, 512];

export const manifestIcons = manifestSizes.flatMap((size) =>
  ["any", "maskable"].map((purpose) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  })),
);

/** Draws the home-screen icons from `public/icon.svg`. */
export function icons(): Plugin {
  return {
    name: "reckon:icons",
    apply: "build",
    async generateBundle(): Promise<void> {
      await initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
      const logo = await readFile(new URL("../public/icon.svg", import.meta.url), "utf8");
      // The margin keeps the sign inside whatever shape a launcher cuts out.
      const padded = logo.replace('viewBox="0 0 64 64"', 'viewBox="-10 -10 84 84"');
      for (const size of [appleSize, ...manifestSizes]) {
        const image = new Resvg(padded, { background: "#1b2030", fitTo: { mode: "width", value: size } });
        this.emitFile({ type: "asset", fileName: `icon-${size}.png`, source: image.render().asPng() });
      }
    },
  };
}
