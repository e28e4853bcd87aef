import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { program, serveRooms } from "../browser/program";
import { schoolHost, serveSite } from "../browser/site";
import { chromium, type Driver, firefox, webKit } from "./drivers";
import { Player } from "./player";

const sample = readFileSync(new URL("../../../tests/data/saves/class-1.json", import.meta.url), "utf8");
const [adasHands] = JSON.parse(sample).sets.find(({ game }) => game === "24").codes;

describe.each(Object.entries({ Firefox: firefox, WebKit: webKit, Chromium: chromium }))(
  "%s",
  (name, launch) => {
    let driver: Driver;
    let school: Awaited<ReturnType<typeof serveSite>>;
    beforeAll(async () => {
      school = await serveSite();
      driver = await launch(new URL(school.url).port);
    });
    afterAll(async () => {
      school.close();
      await driver?.quit();
    });

    // Chromium has a whole suite of its own for this.
    test.skipIf(name === "Chromium")("plays every page with no connection, and keeps its saves", async () => {
      const site = await serveSite();
      const player = new Player(driver, name, site.url);
      try {
        await player.open("#/plates?plate=3824");
        await player.press("3", "Nth root", "8");
        await player.looksAt("plates");
        await expect
          .poll(() => driver.run(() => navigator.serviceWorker.controller?.state))
          .toBe("activated");
      } finally {
        site.close();
      }

      await player.open("#/plates");
      await player.press("Power", "2", "Equals", "4", "Check");
      await player.sees("Balanced!");
      await player.looksAt("plates-solved");

      await player.open("#/24?numbers=3,3,8,8&fractions=1");
      await player.press("8", "Divide", "3");
      await player.sees("8 ÷ 3 = 8/3");
      await player.looksAt("24");
      await player.open("#/24");
      await player.press("3", "Subtract", "8/3", "8", "Divide", "1/3");
      await player.sees(/That makes 24!.*1 solution/);
      await player.looksAt("24-solved");

      await player.open("#/24/solve?numbers=2,4,8");
      await player.press("10");
      await player.sees("11 solutions");
      await player.looksAt("solver");

      await player.open("#/countdown?numbers=25,50,75,100,3,6&target=952");
      await player.press("100", "Add", "6", "Multiply", "3");
      await player.sees("106 × 3 = 318");
      await player.looksAt("countdown");
      await driver.type("(318x75-50)/25\n");
      await player.sees("Unbeatable!");

      await player.open("#/mathem");
      await player.press("serial");
      await driver.type("AB3DE7");
      await player.press("board");
      await driver.type("G0GCB+G7W7W7GBW^B+BJW7W^B1GIS1W5");
      await player.sees("7146");
      await player.looksAt("mathem");

      await player.open("#/mathem/train?seed=practice");
      await player.press("4×", "3", "1", "5", "Submit", "Shuffle");
      await player.sees("Stage 2");
      await player.looksAt("trainer");
      await driver.type("2423\n");
      await player.sees("Defused in");

      await player.open("#/digits?preset=hectoc&digits=987654");
      await player.press("9", "8", "Plus", "7", "Minus", "6");
      await player.looksAt("digits");
      await driver.type("+5-4\n");
      await player.sees("That makes 100!");
      await player.open("#/digits/solve?preset=year&digits=2027");
      await player.sees("100 of 100 made");
      await player.looksAt("digits-solver");
      await player.open("#/digits/print?preset=date&digits=2028&month=2&order=mdy");
      await player.sees("02/29/2028");
      await player.looksAt("digits-sheet");

      await player.open(`#/class?result=${adasHands}`);
      await player.sees("Ada handed in.");
      await player.looksAt("class");
      await player.open("#/class/projector?game=plates&seed=otter&count=3");
      await player.sees("1 of 3");
      await player.looksAt("projector");
      await player.open(`#/challenge?result=${adasHands}`);
      await player.press("Start");
      await player.sees("1 of 3");
      await player.looksAt("challenge");
      await player.press("Skip");
      await player.sees("2 of 3");

      await player.open("#/print?seed=otter&level=expert");
      await player.sees("answer key");
      await player.looksAt("print");
      await player.open("#/rules");
      await player.sees("Piwaii");
      await player.looksAt("rules");

      await player.open("#/plates");
      await player.sees("Balanced!");
      await player.press("Plates", "Send");
      await player.sees("Link copied.");
      await player.looksAt("menu");

      await player.open("#/trip");
      await player.press("Set off", "6", "Plus", "7");
      await player.looksAt("chapter");
      await driver.type("=13\n");
      await player.sees("Balanced!");
      await player.open("#/trip");
      await player.sees("1 of 8 plates");
      await player.looksAt("trip");

      await player.open("#/plates?today=2026-03-14");
      await player.press("Show answer", "End streak", "Next plate");
      await player.sees("2 of 5");
      await player.open("#/today");
      await player.sees("Play today's five");
      await player.looksAt("today");
    });

    test.skipIf(name === "Chromium" || !program)("hosts a room, and plays in one", async () => {
      const { port, stop } = await serveRooms();
      onTestFinished(stop);
      const site = `http://127.0.0.1:${port}/`;
      const post = async (path: string, body: object, key = "") => {
        const headers = { Authorization: `Bearer ${key}`, "Content-Type": "application/json" };
        const request = { method: "POST", headers, body: JSON.stringify(body) };
        return (await fetch(`${site}api/v1/rooms${path}`, request)).json();
      };
      const player = new Player(driver, name, site);
      await player.open("#/room");
      await player.press("Open the room");
      await player.sees("Start");
      const hosted = await driver.run(() => document.querySelector("[data-testid=code]").textContent);
      await post(`/${hosted}/players`, { name: "Ben" });
      await player.sees("Ben");
      await player.looksAt("room-host");

      const { code, key } = await post("", { game: "plates", pace: "own", seed: "otter", count: 3 });
      await player.open(`#/room?code=${code}`);
      await player.press("Your name");
      await driver.type("Ada\n");
      await player.sees("You’re in, Ada");
      await post(`/${code}/moves`, { type: "start" }, key);
      await player.press("9", "6", "Power", "0");
      await player.looksAt("room-player");
      await driver.type("=1\n");
      await player.sees(/2 of 3 · Score 1/);
      expect(await driver.run(() => document.body.textContent)).not.toContain("A new version");
    });

    test("works over plain HTTP, with no service worker, locks or clipboard", async () => {
      const player = new Player(driver, name, school.url.replace("127.0.0.1", schoolHost));
      await player.open("#/plates?plate=1234");
      await player.press("1", "2", "Equals", "3", "Times", "4", "Check");
      await player.sees("Balanced!");
      const powers = () => ["serviceWorker", "locks", "clipboard"].filter((power) => power in navigator);
      expect(await driver.run(powers)).toEqual([]);
      await player.open("#/plates");
      await player.sees("Balanced!");

      await player.open("#/print?game=24&seed=otter&count=3");
      await player.press("Copy class link");
      await player.sees("Class link copied.");
      await player.open("#/24?seed=otter&count=3");
      await player.press("Skip");
      await player.sees("2 of 3");
    });
  },
);
