// Live rooms, on the real server and over plain HTTP.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { downloaded, expectAccessible, screenshot, textOf, visit } from "./harness";
import { answer, currentPlate, draftOf, entry, press } from "./plates";
import { program, serveRooms } from "./program";
import { schoolHost } from "./site";
import { cardValues, expectNoScrolling, submit } from "./table";
import { heading, scan } from "./together";

const projector = { viewport: { width: 1920, height: 1080 } };
const list = (page, name) => textOf(page.getByRole("list", { name }));
const origin = (page) => textOf(page.getByTestId("origin"));

function solutionOf(game: string, link: object): string {
  const input = JSON.stringify({ method: "result.board", params: { game, link } });
  return JSON.parse(execFileSync(program, ["batch"], { input, encoding: "utf8" })).result.missed.text;
}

async function solvePlate(page): Promise<void> {
  await answer(page, solutionOf("plates", { plate: await currentPlate(page) }));
}

async function solveCards(page, game: string): Promise<void> {
  const numbers = String(await cardValues(page));
  await submit(page, solutionOf(game, { numbers, target: await page.getByTestId("target").textContent() }));
}

/** A way to the server that can be cut, as a phone's is. */
async function cable(port: number) {
  const sockets = new Set<Socket>();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => undefined));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  const cut = (): void => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    relay.close();
  });
  const mend = (): void => {
    isCut = false;
  };
  return { site: `http://${schoolHost}:${relay.address().port}/`, cut, mend };
}

test("a static site offers the ways that need no server", async () => {
  const page = await visit("#/room?code=BCDFGH", { size: "phone" });
  await heading(page, "No live rooms here");
  await screenshot(page, "room-static");
  await page.getByRole("link", { name: /homework/ }).click();
  await heading(page, "New set");
  await press(page, /Reckon:/);
  await page.getByRole("link", { name: "Worksheets" }).waitFor();
  expect(await page.getByRole("link", { name: /room/i }).count()).toBe(0);
});

describe.skipIf(!program)("on reckon serve", () => {
  let port: number;
  let site: string;
  let stop: () => Promise<void>;
  beforeAll(async () => {
    ({ port, stop } = await serveRooms());
    site = `http://${schoolHost}:${port}/`;
  });
  afterAll(() => stop());

  async function openRoom(choices: string[], count: number, options = projector) {
    const host = await visit("#/room", { site, ...options });
    for (const name of choices) await host.getByRole("radio", { name, exact: true }).check();
    await host.getByLabel("Puzzles").fill(String(count));
    await screenshot(host, `room-door-${host.viewportSize().width}`);
    await press(host, "Open the room");
    return { host, code: await host.getByTestId("code").textContent() };
  }

  async function enter(code: string, name: string, options = {}) {
    const page = await visit(`#/room?code=${code}`, { site, size: "phone", ...options });
    await page.getByLabel("Your name").fill(name);
    await page.getByLabel("Your name").press("Enter");
    return page;
  }

  test("a host leads three players through a room, and one drops out and returns", async () => {
    const { host, code } = await openRoom(["2 min"], 2);
    await expect.poll(() => host.evaluate(() => isSecureContext)).toBe(false);
    expect(await scan(host.getByRole("img", { name: "QR code to join" }))).toBe(`${site}#/room?code=${code}`);
    const ada = await enter(code, "Ada");
    await heading(ada, "You’re in, Ada");
    const wire = await cable(port);
    const ben = await enter(code, "<b>Ben</b>", { site: wire.site, expectedErrors: /net::ERR_/ });
    await list(host, "Players").toBe("Ada<b>Ben</b>");
    await screenshot(host, "room-lobby");
    await screenshot(ada, "room-player-lobby");
    await expectAccessible(host);

    await press(host, "Start");
    await solvePlate(ada);
    await heading(ada, "Solved!");
    await screenshot(ada, "room-player-solved");
    await entry(ben).fill("(");
    await expect.poll(() => ben.evaluate(() => JSON.stringify(sessionStorage))).toContain('draft\\":\\"(');
    await ben.reload();
    await draftOf(ben).toBe("(");
    await expectNoScrolling(ben);
    await screenshot(ben, "room-player-plate");
    wire.cut();
    await solvePlate(ben);
    await heading(ben, "Sending…");
    await ben.getByText("Reconnecting…").waitFor();
    await screenshot(ben, "room-player-lost");

    const cy = await visit("#/room", { site, size: "phone", expectedErrors: /409/ });
    await cy.getByLabel("Room code").fill(` ${code.toLowerCase()} `);
    await cy.getByLabel("Your name").fill("ada");
    await press(cy, "Join");
    await textOf(cy.getByTestId("remark")).toContain("already called");
    await cy.getByLabel("Your name").fill("Cy");
    await press(cy, "Join");
    await origin(cy).toContain("1 of 2");
    await heading(host, "1 of 3 done");
    wire.mend();
    await heading(host, "2 of 3 done");
    await heading(ben, "Solved!");
    await screenshot(host, "room-led");

    await press(host, "Show answers");
    for (const page of [host, cy]) await list(page, "Answers").toMatch(/^×2.*Ada.*<b>Ben<\/b>/);
    await screenshot(host, "room-reveal");
    await screenshot(cy, "room-player-reveal");
    await expectAccessible(cy);
    await press(host, "Next plate");
    await origin(ben).toContain("2 of 2 · Score 1");
    await solvePlate(ben);
    await solvePlate(cy);
    await press(ada, "Skip", "Give up");
    await list(host, "Answers").toMatch(/Ben.*Cy/);
    await press(host, "Finish");

    for (const page of [host, ada]) await list(page, "Podium").toMatch(/^<b>Ben<\/b>1 Score 2/);
    await host.reload();
    await expect.poll(() => host.getByRole("img", { name: "Solved", exact: true }).count()).toBe(4);
    await screenshot(host, "room-over");
    await screenshot(ada, "room-player-over");
    await expectAccessible(host);
    const saved = await downloaded(host, "Download CSV");
    expect(saved).toMatch(/\r\n<b>Ben<\/b>,1,2,2,/);

    await press(host, "Play again");
    await press(host.getByRole("dialog"), "Play again");
    await press(host, "Start");
    await origin(ben).toContain("1 of 2 · Score 0");
  });

  test("a race of 24, with every control of the host", async () => {
    const { host, code } = await openRoom(["24", "Race"], 3, { ...projector, expectedErrors: /40[34]/ });
    const ada = await enter(code, "Ada");
    await heading(ada, "You’re in, Ada");
    const rude = await enter(code, "Rude", { expectedErrors: /403/ });
    await heading(rude, "You’re in, Rude");
    await press(host, "Start");
    await press(ada, "Skip");
    await origin(ada).toContain("2 of 3");
    await ada.reload();
    await origin(ada).toContain("2 of 3");
    await solveCards(ada, "24");
    await origin(ada).toContain("3 of 3 · Score 1 · Place 1");
    await list(host, "Scoreboard").toMatch(/^1Ada1/);
    await screenshot(host, "room-race");
    await screenshot(ada, "room-player-hand");

    await press(host, "Manage");
    await host.getByRole("switch", { name: "Show the scoreboard" }).click();
    await origin(ada).not.toContain("Place");
    await host.getByLabel("Name of Rude").fill("Dan");
    await press(host, "Rename");
    await rude.getByText("Dan").waitFor();
    await host.getByRole("switch", { name: "Lock the room" }).click();
    await screenshot(host, "room-manage");
    await expectAccessible(host);
    await press(host, "Remove Dan", "Remove");
    await press(rude, "Start afresh", "Join");
    await textOf(rude.getByTestId("remark")).toContain("locked");

    await press(ada, "Finish", "Give up");
    await heading(ada, "All done!");
    await press(host, "Close", "Finish");
    await press(host.getByRole("dialog"), "Finish");
    await heading(ada, "You solved 1 of 3");
    expect(await ada.getByRole("list", { name: "Podium" }).count()).toBe(0);
    await press(host, "Show the podium");
    await list(ada, "Podium").toContain("Ada");
    await press(host, "Manage", "Delete room", "Delete");
    await heading(host, "Join a room");
    await heading(ada, "This room is closed to you");
  });

  test("Countdown at one's own pace, hosted from a phone", async () => {
    const { host, code } = await openRoom(["Countdown", "Own pace"], 2, { size: "phone" });
    await screenshot(host, "room-lobby-phone");
    await press(host, "Start");
    const ada = await enter(code, "Ada");
    await solveCards(ada, "countdown");
    await origin(ada).toContain("2 of 2");
    await screenshot(ada, "room-player-round");
    await textOf(host.locator("tbody th")).toBe("Ada");
    await host.getByRole("img", { name: "Solved", exact: true }).waitFor();
    await screenshot(host, "room-own");

    await ada.goto(`${site}#/plates`);
    await press(ada, /Reckon:/);
    await ada.getByRole("link", { name: "Room" }).click();
    await ada.getByRole("link", { name: new RegExp(`${code} As Ada`) }).click();
    await origin(ada).toContain("2 of 2");
    await solveCards(ada, "countdown");
    await heading(ada, "All done!");

    await press(ada, /Reckon:/);
    const saved = await downloaded(ada, /^Export/);
    const { key } = await ada.evaluate(() => JSON.parse(localStorage.getItem("reckon-rooms")).seats[0]);
    expect(saved).not.toContain(key);
  });
});
