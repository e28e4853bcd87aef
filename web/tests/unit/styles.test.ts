import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const source = new URL("../../src/", import.meta.url);

// A page's style sheet stays loaded after the page is left, so a shared name would leak into the next page.
test("no two folders style the same class outright", () => {
  const owners = new Map();
  for (const file of readdirSync(source, { recursive: true }).filter((name) => name.endsWith(".css"))) {
    for (const [, name] of readFileSync(new URL(file, source), "utf8").matchAll(
      /^\s*\.([\w-]+)(?:,| \{)$/gm,
    )) {
      owners.set(name, new Set(owners.get(name)).add(file.split("/")[0]));
    }
  }
  expect(owners.get("licence")).toEqual(new Set(["plates"]));
  expect([...owners].filter(([, folders]) => folders.size > 1)).toEqual([]);
});
