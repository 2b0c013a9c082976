// A room's page, in real browsers and against a real server.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { placeBrick } from "../../harness/bot.ts";
import { joinCrowd } from "../../harness/crowd.ts";
import { boxOf, isLocked } from "../../harness/game.ts";
import { brickfall, expect, expectAccessible, Server } from "../../harness/index.ts";
import { Redis } from "../../harness/redis.ts";
import { type Guest, test } from "../../harness/room.ts";

// These games take real time.
test.describe.configure({ timeout: 180_000 });
// A page that loads into a game under way has its sound only from the first key on.
test.beforeEach(({ allowConsole }) => allowConsole(/AudioContext was not allowed to start/));

const stack = (wall: string[][]) => wall.map((row) => row.map((cell) => (isLocked(cell) ? cell : "")));
const spoken = (guest: Guest) => guest.room.locator("> p[role=status]");

/** Names a player before they go anywhere. */
async function named(guest: Guest, site: string, name: string): Promise<Guest> {
  expect((await guest.page.request.patch(`${site}api/v1/me`, { data: { name } })).ok()).toBe(true);
  return guest;
}

/** Ann creates a room at the first site, and Bo comes into it at the second. */
async function meet(guest: () => Promise<Guest>, site: string, other = site): Promise<[Guest, Guest]> {
  const [ann, bo] = [await named(await guest(), site, "Ann"), await named(await guest(), other, "Bo")];
  await bo.enter(other, await ann.create(site));
  return [ann, bo];
}

async function begin(...players: Guest[]): Promise<void> {
  for (const player of players) await player.page.locator(".lobby .ready").click();
  for (const player of players) await player.plays();
}

async function place(player: Guest, bricks: number): Promise<void> {
  for (let brick = 0; brick < bricks; brick++) {
    await player.press("ArrowDown", "ArrowDown");
    await expect(player.root.locator("table.wall .falling").first()).toBeAttached();
    await placeBrick(player);
  }
}

/** Each sees the other's wall as its player does. In play only the stacks hold still. */
async function expectSameCells(ann: Guest, bo: Guest, part = (wall: string[][]) => wall): Promise<void> {
  await expect(async () => {
    const [a, b] = [await ann.walls(), await bo.walls()];
    expect([part(b.rival), part(b.mine)]).toEqual([part(a.mine), part(a.rival)]);
    expect(a.mine.flat().some(isLocked) || b.mine.flat().some(isLocked)).toBe(true);
  }).toPass({ timeout: 15_000 });
}

/** A whole match of two rounds with a reload in the first, and a rematch. */
async function playDuel(ann: Guest, bo: Guest): Promise<void> {
  await begin(ann, bo);
  await Promise.all([place(ann, 6), place(bo, 4)]);
  await expectSameCells(ann, bo, stack);
  await expect(ann.page.locator(".rival .plate")).toContainText(/Bo .*\b(1[4-9]\d|[2-9]\d\d|\d{4}) ms/);

  const before = stack(await bo.wall());
  await bo.page.reload();
  await bo.plays();
  expect(stack(await bo.wall())).toEqual(before);
  await place(bo, 2);
  await expectSameCells(ann, bo, stack);

  await bo.topOut();
  await expect(ann.page.locator(".scoreboard .score")).toHaveText("1 : 0");
  await expect(bo.page.locator(".scoreboard .score")).toHaveText("0 : 1");
  await bo.topOut();
  await expect(ann.result.locator("h2")).toHaveText("You win");
  await expect(bo.result.locator("h2")).toHaveText("Ann wins");
  await expectSameCells(ann, bo);

  await ann.press("Enter");
  await bo.button("Rematch").click();
  await Promise.all([ann.plays(), bo.plays()]);
  await expect(bo.page.locator(".scoreboard .score")).toHaveText("0 : 0");
  await place(ann, 1);
  await expectSameCells(ann, bo, stack);
}

/** As a tab in the background: the page is told so, and its sounds are counted. */
async function lookAway(page: Page) {
  return page.evaluateHandle(() => {
    const heard = { notes: 0 };
    const create = AudioContext.prototype.createOscillator;
    AudioContext.prototype.createOscillator = function () {
      heard.notes++;
      return create.call(this);
    };
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    dispatchEvent(new Event("blur"));
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    return heard;
  });
}

/** Two named players wait in the queue until it gives them a room. */
async function pair(site: string, ...players: Guest[]): Promise<string> {
  const matched = async ({ page }: Guest) => {
    await page.goto(`${site}play/room/`);
    return page.evaluate((url) => new Promise<string>((found) => {
      new WebSocket(url).onmessage = ({ data }) => JSON.parse(data).matched && found(JSON.parse(data).matched.code);
    }), `${site.replace("http", "ws")}api/v1/queue?protocol=1`);
  };
  return (await Promise.all(players.map(matched)))[0];
}

test("a duel, a reload in mid-round and a rematch, over a slow line", async ({ guest, server, slowLine }) => {
  await playDuel(...(await meet(guest, (await slowLine(server.url)).url)));
});

test("an owner's two quick choices both hold on a slow line", async ({ guest, server, slowLine }) => {
  const owner = await guest();
  await owner.create((await slowLine(server.url)).url);
  const choices = ["Sprint", "5"].map((name) => owner.page.locator(".owner-controls").getByRole("button", { name, exact: true }));
  await choices[0].or(choices[1]).evaluateAll((buttons) => buttons.forEach((button) => (button as HTMLElement).click()));
  for (const choice of choices.reverse()) await expect(choice).toHaveAttribute("aria-pressed", "true");
});

test("the same duel across two servers", async ({ guest, server, scratch, slowLine }) => {
  const [redis, other] = [new Redis(), new Server(server.database)];
  await redis.start(scratch);
  try {
    server.args = other.args = ["--redis-url", redis.url];
    await server.restart();
    await other.start();
    const [ann, bo] = await meet(guest, (await slowLine(server.url)).url, (await slowLine(other.url)).url);
    await playDuel(ann, bo);
    await Promise.all([ann.page.close(), bo.page.close()]);
  } finally {
    await other.stop();
    await redis.stop();
  }
});

test("report 4: after five seconds offline a player is back in the same game", async ({ guest, server, slowLine, allowConsole }) => {
  allowConsole(/WebSocket connection to .* failed/);
  const line = await slowLine(server.url);
  const [ann, bo] = await meet(guest, server.url, line.url);
  await begin(ann, bo);
  await place(bo, 3);
  await expectSameCells(ann, bo, stack);
  const before = stack(await bo.wall());

  line.cut();
  await expect(bo.page.getByText("Connection lost. Reconnecting…")).toBeVisible();
  await expect(ann.page.locator(".rival .plate")).toContainText("Away");
  await bo.press("Space");
  expect(stack(await bo.wall()), "a key waits for no network").not.toEqual(before);
  await sleep(5000);
  line.mend();

  await expect(bo.page.locator(".room-trouble")).toBeHidden();
  await expect.poll(async () => stack(await bo.wall())).toEqual(before);
  await place(bo, 2);
  await expectSameCells(ann, bo, stack);
});

test("a tab that is hidden and frozen holds up nobody, and goes on from the room's game", async ({ guest, server }) => {
  const [ann, bo] = await meet(guest, server.url);
  await begin(ann, bo);
  await lookAway(bo.page);
  const browser = await bo.page.context().newCDPSession(bo.page);
  await browser.send("Debugger.enable");
  await browser.send("Debugger.pause");
  const lowest = async () => (await ann.walls()).rival.findLastIndex((row) => row.some((cell) => cell.includes("falling")));
  await expect.poll(lowest, "the room plays the seat on").toBeGreaterThan((await lowest()) + 3);
  await browser.send("Debugger.disable");
  await place(ann, 2);
  await expectSameCells(ann, bo, stack);
  await ann.topOut();
  await expect(bo.page.locator(".scoreboard .score")).toHaveText("1 : 0");
});

test("report 5: a sound and the title call a player who looks elsewhere, and both must be ready", async ({ guest, server }) => {
  const [ann, bo] = await meet(guest, server.url);
  await bo.page.getByRole("heading", { name: /Players/ }).click();
  const [title, heard] = [await bo.page.title(), await lookAway(bo.page)];
  await ann.press("Enter");
  await expect(bo.page).toHaveTitle(`Your rival is waiting · ${title}`);
  await expect.poll(() => heard.evaluate(({ notes }) => notes)).toBeGreaterThan(0);
  await ann.sees("lobby");

  await ann.page.getByRole("button", { name: "Start", exact: true }).click();
  await expect(bo.page).toHaveTitle(`The round begins · ${title}`);
  await bo.page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(bo.page).toHaveTitle(title);
  await ann.plays();
  await expect(ann.page).toHaveTitle(title);
});

test("report 7: a rematch takes one press each, in the same room", async ({ guest, server, scratch }) => {
  const [ann, bo] = await meet(guest, server.url);
  await ann.chooseOneRound();
  await begin(ann, bo);
  await expect(ann.page.locator(".room-bar")).toBeInViewport({ ratio: 1 });
  await bo.topOut();
  await ann.sees("result");
  await expect(spoken(ann)).toContainText("You win");
  await expect(bo.result.locator("h2")).toHaveText("Ann wins", { useInnerText: true });
  await expect(ann.result.locator("tbody th")).toHaveText(["Ann", "Bo"]);
  await expectAccessible(ann.page);

  const [download] = await Promise.all([bo.page.waitForEvent("download"), bo.button("Save file").click()]);
  await download.saveAs(join(scratch, "match.brickfall"));
  expect(JSON.parse(await brickfall("verify", join(scratch, "match.brickfall")))).toMatchObject({ winner: 1, rounds: 1 });
  const [viewer] = await Promise.all([bo.page.waitForEvent("popup"), bo.button("Watch replay").click()]);
  await expect(viewer.getByText("Ann").first()).toBeVisible();
  await expect(viewer.locator('.standings [aria-pressed="true"]')).toHaveText("Bo");
  await viewer.close();

  await ann.page.reload();
  await ann.sees("result");
  await ann.press("Enter");
  await expect(ann.button("Rematch")).toHaveAttribute("aria-pressed", "true");
  await expect(bo.result).toContainText("Ready: Ann");
  await bo.button("Rematch").click();
  await Promise.all([ann.plays(), bo.plays()]);
  expect(bo.page.url()).toBe(`${server.url}play/room/${ann.code}/`);
});

test("report 8: in a room of fifty my wall keeps its size, and every other has a name and a picture", async ({ guest, server, allowConsole }) => {
  allowConsole(/Multiple readback operations/);
  const me = await guest();
  await joinCrowd(server.url, await me.create(server.url), 1, 0);
  await me.begin();
  const inDuel = await boxOf(me.root.locator("table.wall"));

  await joinCrowd(server.url, await me.create(server.url), 49, 1);
  await me.begin();
  const inCrowd = await boxOf(me.root.locator("table.wall"));
  expect([inCrowd.width, inCrowd.height]).toEqual([inDuel.width, inDuel.height]);
  await expect(me.page.locator("table.wall")).toHaveCount(1);
  await expect(me.page.locator(".tile")).toHaveCount(49);
  for (const tile of await me.page.locator(".tile").all()) await expect(tile).toBeInViewport({ ratio: 0.99 });
  await expect(me.page.locator(".tile").last()).toContainText(/\w+ \w+\s*\d+ ms/);
  const floors = () => me.page.locator(".tile canvas").evaluateAll((canvases: HTMLCanvasElement[]) =>
    canvases.filter((canvas) => canvas.getContext("2d")!.getImageData(1, 19, 10, 1).data.some(Boolean)).length);
  await expect.poll(floors).toBe(49);

  await me.press("v");
  await expect(me.page.locator(".scoreboard [data-control=target]")).toContainText("Attacker");
  await me.topOut();
  await expect(me.page.locator(".note")).toContainText("You are out. You play in the next round.");
  await expect(me.page.locator(".scoreboard .score")).toHaveText("49/50");
  const chosen = me.page.locator(".tile").nth(20);
  await chosen.getByRole("button").click();
  await expect(me.page.locator(".arena > .plate b")).toHaveText(await chosen.locator("b").innerText());
  await expectAccessible(me.page);
});

test("whoever comes late follows any wall, sees emotes, and plays in the next round", async ({ guest, server }) => {
  const [ann, bo] = await meet(guest, server.url);
  const cy = await named(await guest(), server.url, "Cy");
  await begin(ann, bo);
  await place(bo, 2);
  await cy.enter(server.url, ann.code);
  await expect(cy.page.locator(".note")).toContainText("You play in the next round.");
  const large = cy.page.locator(".arena > .plate b");
  await expect(large).toHaveText("Ann");
  await cy.press("ArrowRight");
  await expect(large).toHaveText("Bo");
  await expect(async () => expect(stack(await cy.wall())).toEqual(stack(await bo.wall()))).toPass();
  await cy.page.getByRole("button", { name: "Follow Ann" }).click();
  await expect(large).toHaveText("Ann");

  await cy.page.getByRole("button", { name: "Good luck!" }).click();
  await expect(ann.page.locator(".talk")).toHaveText("Cy Good luck!");
  await bo.page.getByRole("button", { name: "Oops!" }).click();
  await expect(ann.page.locator(".rival .emote")).toHaveText("Oops!");

  await bo.page.getByRole("button", { name: "Give up" }).click();
  await bo.page.getByRole("group", { name: "Give up this round?" }).getByRole("button", { name: "Give up" }).click();
  await cy.plays();
  await expect(large).toHaveText("Cy");
  await expect(cy.page.locator(".rival")).toHaveCount(2);
});

test("a race shows what is left, the places, and its last minute", async ({ guest, server }) => {
  const me = await guest();
  await joinCrowd(server.url, await me.create(server.url), 1, 20);
  await me.chooseOneRound("sprint");
  await me.begin();
  await expect(me.stat("left")).toHaveText("40");
  await expect(me.stat("attack")).toBeHidden();
  await expect(me.page.locator(".rival .stamp")).toHaveText("#1");
  await expect(me.page.locator(".scoreboard")).toContainText(/Time left\s*0:5\d/);
  const time = /0:\d\d\.\d{3}/.exec(await me.page.locator(".rival .plate").innerText())![0];
  await me.page.keyboard.down("e");
  await me.sees("result");
  await expect(me.result.locator("tbody tr td:nth-child(4)")).toHaveText([time, "–"]);
});

test("a bot plays on the server, is marked as one, and its garbage ripens in my meter", async ({ guest, server }) => {
  const me = await guest();
  await me.create(server.url);
  await me.chooseOneRound();
  await me.page.getByLabel("Level of the bot").selectOption("8");
  await me.page.getByRole("button", { name: "Add bot" }).click();
  await me.begin();
  await expect(me.page.locator(".rival .plate")).toContainText("Level 8 bot");
  await expectAccessible(me.page);
  await expect(me.root.locator(".meter")).toHaveCSS("--ripe", /^[1-9]/, { timeout: 60_000 });
  await me.press("Space");
  await expect(me.root.locator("table.wall td.x").first()).toBeAttached();
  await me.topOut();
  await expect(me.result.locator("h2")).toHaveText("Level 8 bot wins");

  const madeUp = await me.result.locator(".me th").innerText();
  const [viewer] = await Promise.all([me.page.waitForEvent("popup"), me.button("Watch replay").click()]);
  await expect(viewer.locator('.standings [aria-pressed="true"]')).toHaveText(madeUp);
});

test("a quick match is confirmed in time, warns whoever leaves, and ends in new ratings", async ({ guest, server }) => {
  const [ann, bo] = [await named(await guest(), server.url, "Ann"), await named(await guest(), server.url, "Bo")];
  const code = await pair(server.url, ann, bo);
  await ann.enter(server.url, code, "#ready");
  await expect(ann.page.locator(".room-deadline")).toHaveText(/Your rival has \d+ s to get ready/);
  expect(ann.page.url()).not.toContain("#");
  await bo.enter(server.url, code);
  await expect(bo.page.locator(".room-deadline")).toHaveText(/Press Ready within \d+ s/);
  await bo.begin();

  await bo.page.getByRole("button", { name: "Leave" }).click();
  const [warning] = await Promise.all([bo.page.waitForEvent("dialog"), bo.page.close({ runBeforeUnload: true })]);
  await warning.dismiss();
  await bo.page.getByRole("group", { name: "If you leave, you lose this match." }).getByRole("button", { name: "Leave" }).click();
  await expect(bo.page.getByRole("alert").first()).toContainText("You have left the room.");
  await expect(ann.result).toContainText(/Your rating: 1[5-9]\d\d\? \(\+\d+\)/);
  await expect(ann.result.getByRole("link", { name: "Find a new rival" })).toHaveJSProperty("href", `${server.url}play/room/quick/`);
  const [replay] = await Promise.all([ann.page.waitForEvent("popup"), ann.result.getByRole("link", { name: "Watch replay" }).click()]);
  await expect(replay.locator("main")).toContainText("Bo");
  await expect(replay).toHaveURL(/#seat=\d$/);
  await expect(replay.locator('.standings [aria-pressed="true"]')).toHaveText("Ann");
});

test("a second tab takes the seat, and the first can take it back", async ({ guest, server }) => {
  const [ann, bo] = await meet(guest, server.url);
  await begin(ann, bo);
  await place(bo, 2);
  await expectSameCells(ann, bo, stack);
  const second = await bo.page.context().newPage();
  await second.goto(bo.page.url());
  await bo.sees("outside");
  await bo.page.getByRole("button", { name: "Play here" }).click();
  await expect(second.getByRole("button", { name: "Play here" })).toBeVisible();
  await bo.plays();
  await place(bo, 1);
  await expectSameCells(ann, bo, stack);
});

test("a stopping server says so, lets the round end, and leaves its result in sight", async ({ guest, server }) => {
  const [ann, bo] = await meet(guest, server.url);
  await begin(ann, bo);
  const stopped = server.stop("SIGTERM");
  await expect(ann.page.locator(".room-trouble")).toHaveText("The server is stopping. No new round will begin.");
  await bo.topOut();
  await expect(ann.page.locator(".room-closed")).toContainText("The server has stopped.");
  await expect(ann.result).toContainText("The match ended early.");
  await expect(ann.button("Rematch")).toBeHidden();
  await stopped;
});

test("a page that is closed out says why, and offers the way on", async ({ guest, server }) => {
  const { page } = await guest();
  await page.goto(`${server.url}play/room/000000/`);
  await expect(page.locator(".room-closed")).toContainText("No room has this code.");
  await expect(page.getByRole("link", { name: "All rooms" })).toHaveJSProperty("href", `${server.url}play/room/`);

  // As a page of an earlier release would.
  await page.addInitScript(() => {
    window.WebSocket = new Proxy(WebSocket, { construct: (Socket, [url]) => new Socket(url.replace("protocol=1", "protocol=0")) });
  });
  await page.reload();
  await expect(page.locator(".room-closed")).toContainText("The site has been updated.");
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the buttons under the thumbs play, and my delay is in sight", async ({ guest, server }) => {
    const me = await guest();
    await joinCrowd(server.url, await me.create(server.url), 1, 0);
    await me.begin();
    await me.root.locator("[data-press=hard_drop]").tap();
    expect(await me.lockedCells()).toBe(4);
    await expect(me.page.locator(".own-delay").filter({ hasText: /\d+ ms/ })).toBeInViewport();
  });
});
