import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { firstEngine } from "./tools/firstEngine";
import { fonts } from "./tools/fonts";
import { icons, manifestIcons } from "./tools/icons";
import { licences } from "./tools/licences";
import { preload } from "./tools/preload";

// A few larger files arrive sooner, and compress better, than the dozens that sharing alone would make.
const chunks = [
  ["early", /preload-helper|src\/engine\/(?!useQuery)|src\/shell\/address/],
  ["common", /node_modules\/preact|src\/(engine|ui|shell)\/|src\/saves\/(?!everything|packing)/],
  ["frame", /src\/play\/(?!\w*Dialog|[cC]alendar|usePast|Summary|[mM]arks|[oO]utcome)/],
  ["licence", /src\/plates\/(art\/|game\.|[tT]ool(s|Symbol)\.|[lL]icencePlate)/],
] as const;

export default defineConfig({
  // Relative addresses let the site live under any path of any host.
  base: "./",
  worker: { format: "es" },
  build: {
    target: "es2022",
    // Named so that CSS gets the -webkit- prefixes that Safari still needs.
    cssTarget: ["chrome123", "firefox120", "safari17.5", "ios17.5"],
    emptyOutDir: true,
    // The content security policy allows no fonts or scripts as data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rollupOptions: { output: { manualChunks: (id) => chunks.find(([, files]) => files.test(id))?.[0] } },
  },
  plugins: [
    firstEngine(),
    fonts(),
    icons(),
    licences(),
    preload("src/app/start.tsx", "src/plates/PlatesPage.tsx"),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      manifest: {
        name: "Reckon",
        short_name: "Reckon",
        description: "Arithmetic puzzles with exact answers: Plates, 24, Countdown and Math 'em.",
        background_color: "#f6f1e5",
        theme_color: "#f6f1e5",
        categories: ["games", "education"],
        icons: manifestIcons,
      },
      workbox: {
        globPatterns: ["**/*.{js,css,html,wasm,woff2,svg,txt}"],
        // Links come with all kinds of tracking parameters, and no file here depends on any.
        ignoreURLParametersMatching: [/./],
        // An engine that was built without optimising is several megabytes.
        maximumFileSizeToCacheInBytes: 16 << 20,
        clientsClaim: true,
        // Every route is a fragment of one document, and a host's other paths are not ours to answer.
        navigateFallback: null,
      },
    }),
  ],
  test: { include: ["tests/unit/**/*.test.ts"] },
});
