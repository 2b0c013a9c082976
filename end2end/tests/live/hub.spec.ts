// The ways into live play, and a room's lobby.

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { joinCrowd } from "../../harness/crowd.ts";
import { Game } from "../../harness/game.ts";
import { expect, expectAccessible, onLan } from "../../harness/index.ts";
import { chooseName, createRoom, enterRoom, joinQueue, memberRow } from "../../harness/lobby.ts";
import { test } from "../../harness/room.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const waitsFor = (page: Page) => page.locator(".waits-for");
const queueSays = (page: Page) => page.locator(".queue [role=status]");
const offer = (page: Page) => page.getByRole("alertdialog", { name: "Rival found!" });

/** An offer takes no click and no Esc in its first half second, so this waits for its clock to move. */
const hasRead = (page: Page) => expect(offer(page).getByRole("timer")).toHaveText(/^(1?\d|2[0-4]) s/);

async function answer(page: Page, name: string) {
  await hasRead(page);
  await button(page, name).click();
}

async function enterAs(page: Page, home: string, code: string, name: string) {
  await enterRoom(page, home, code);
  await chooseName(page, name);
  await expect(page.locator(".members .me b")).toHaveText(name);
}

test.describe("the hub", () => {
  test("a newcomer finds it from the header, the cards and the bots", async ({ page, server }) => {
    for (const [path, name] of [["", /^Live$/], ["play/", "Play with friends"], ["play/versus/", "Play against people"]] as const) {
      await page.goto(server.url + path);
      await page.getByRole("link", { name }).click();
      await expect(page.locator("h1")).toHaveText("Live play");
    }
    await expect(page.locator(".public-rooms")).toContainText("No room is public");
    await expectAccessible(page);
    await page.getByRole("link", { name: "See the ladder" }).click();
    await expect(page).toHaveURL(`${server.url}scores/versus/`);
  });

  test("a code or a pasted link leads into the room, and a wrong one is explained", async ({ page, server, guest }) => {
    const code = await createRoom((await guest()).page, server.url);
    const send = async (typed: string) => {
      await page.goto(`${server.url}play/room/`);
      await page.getByLabel("Room code").fill(typed);
      await button(page, "Join").click();
    };
    await send("K7M2");
    await expect(page.locator(".ways-in .error:visible")).toContainText("six letters and digits");
    await send(code === "000000" ? "111111" : "oooooo");
    await expect(page.locator("main")).toContainText("No room has this code");
    for (const typed of [` ${code.toLowerCase()}`, `${server.url}zh/play/room/${code}/`]) {
      await send(typed);
      await expect(page.locator(".room-code")).toHaveText(code);
      await expect(page.locator(".members li")).toHaveCount(2);
    }
  });

  test("the list follows a public room, and keeps the focus meanwhile", async ({ page, server, guest }) => {
    const owner = (await guest()).page;
    const code = await createRoom(owner, server.url);
    await chooseName(owner, "<b>Mei</b>");
    await page.goto(`${server.url}play/room/`);
    await expect(page.locator(".public-rooms")).toContainText("No room is public");
    await button(owner, "Public").click();
    const listed = page.getByRole("link", { name: "<b>Mei</b>’s room" });
    await listed.focus();
    await button(owner, "Sprint").click();
    await expect(listed).toContainText("Sprint · First to 2 Players: 1");
    await page.keyboard.press("Enter");
    await expect(page.locator(".room-code")).toHaveText(code);
  });

  test("Create room says so when the server is away, and works again after Back", async ({ page, server, allowConsole }) => {
    allowConsole(/ERR_CONNECTION_REFUSED/);
    const first = await createRoom(page, server.url);
    await page.goBack();
    await expect(button(page, "Create room")).toBeEnabled();
    await server.stop();
    await button(page, "Create room").click();
    await expect(page.locator(".ways-in .error:visible")).toContainText("No room was made");
    await server.start();
    await button(page, "Create room").click();
    await expect(page.locator(".members .me")).toBeVisible();
    await expect(page.locator(".room-code")).not.toHaveText(first);
  });

  test("a site with live play off, and an export, offer none", async ({ page, server, exported, scratch, request }) => {
    await mkdir(join(scratch, "site"));
    await writeFile(join(scratch, "site/site.toml"), "live = false");
    server.args = ["--site", join(scratch, "site")];
    await server.restart();
    for (const site of [server.url, exported.url]) {
      for (const path of ["play/", "play/versus/"]) {
        await page.goto(site + path, { waitUntil: "networkidle" });
        await expect(page.locator("a[href*='play/room'], a[href*='scores/versus']")).toHaveCount(0);
      }
      expect((await request.get(`${site}play/room/`)).status()).toBe(404);
    }
    expect((await request.post(`${server.url}api/v1/rooms`)).status()).toBe(404);
  });

  test.describe("with a service worker", () => {
    test.use({ serviceWorkers: "allow" });

    test("live play works, and none of it is kept", async ({ page, server }) => {
      await page.goto(server.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
      await createRoom(page, server.url);
      const kept = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url));
      expect(kept.filter((url) => /room|live|versus\.js/.test(url))).toEqual([expect.stringContaining("versus.js")]);
    });
  });
});

test.describe("a lobby", () => {
  test("its link can be copied over plain HTTP, and one to localhost comes with a warning", async ({ page, server }) => {
    await createRoom(page, server.url);
    await expect(page.locator(".own-computer:visible")).toContainText("--addr 0.0.0.0:3000");
    await expectAccessible(page);

    const code = await createRoom(page, onLan(server.url));
    await expect(page.locator(".own-computer:visible")).toHaveCount(0);
    await button(page, "Copy").click();
    await expect(page.locator(".invite [role=status]")).toHaveText("Copied");
    await page.getByLabel("Your name").press("ControlOrMeta+v");
    await expect(page.getByLabel("Your name")).toHaveValue(`${onLan(server.url)}play/room/${code}/`);
    await button(page, "Show large").click();
    await expect(page.locator(".poster").getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  });

  test("a guest has a made-up name in each reader's language until they choose one", async ({ page, server, guest, allowConsole }) => {
    allowConsole(/409/);
    const [code, other] = [await createRoom(page, server.url), (await guest()).page];
    await enterAs(other, `${server.url}zh/`, code, "Mei");
    await expect(page.locator(".members .me")).toContainText(/^[A-Z][a-z]+ [A-Z][a-z]+ You Owner Guest/);
    await expect(memberRow(other, "房主").locator("b")).toHaveText(/^\p{Script=Han}+$/u);
    await chooseName(page, "mei");
    await expect(page.locator(".guest-name .error")).toContainText("Someone has that name");
    await chooseName(page, "Ada");
    await expect(other.locator(".members b")).toHaveText(["Mei", "Ada"]);
    await expect(page.locator(".members .me")).toContainText("Ada You Owner");
    await expect(page.locator(".guest-name")).toBeHidden();
  });

  test("the owner sets the match up for all, starts it and stops it", async ({ page, server, guest }) => {
    const [code, mei] = [await createRoom(page, server.url), (await guest()).page];
    await expect(waitsFor(page)).toContainText("Waiting for a second player");
    await expect(button(page, "Start")).toBeDisabled();
    await enterAs(mei, server.url, code, "Mei");
    await expect(mei.locator(".owner-controls, .members :is(select, button)")).toHaveCount(0);

    await page.getByLabel("Handicap of Mei").selectOption("Quarter garbage");
    await expect(memberRow(mei, "Mei")).toContainText("Quarter garbage");
    await button(page, "5").click();
    await expect(mei.locator(".own-part h2")).toHaveText("Versus · First to 5 · Private");
    await page.getByLabel("Level of the bot").selectOption("Level 1");
    for (const count of [1, 2, 3]) {
      await button(page, "Add bot").press("Enter");
      await expect(memberRow(mei, "Level 1 bot")).toHaveCount(count);
    }
    await expect(button(page, "Add bot")).toBeDisabled();
    await expect(button(page, "Add bot")).toBeFocused();
    await button(page, "Remove Level 1 bot").first().click();
    await expect(memberRow(mei, "Level 1 bot")).toHaveCount(2);

    await button(page, "Ready").click();
    await expect(waitsFor(page)).toHaveText("Waiting for Mei.");
    await expect(waitsFor(mei)).toContainText("Press Ready");
    await button(page, "Start").click();
    await expect(mei.locator(".game")).toHaveAttribute("data-state", "playing");
    await expect(button(mei, "Stop match")).toHaveCount(0);
    await button(page, "Stop match").click();
    await page.getByRole("alertdialog").getByRole("button", { name: "Stop match" }).click();
    await expect(mei.locator(".lobby")).toBeVisible();
  });

  test("the owner is asked before someone is removed", async ({ page, server, guest }) => {
    const [code, mei] = [await createRoom(page, server.url), (await guest()).page];
    await enterAs(mei, server.url, code, "Mei");
    await button(page, "Remove Mei").press("Enter");
    await expect(page.getByRole("alertdialog")).toContainText("Remove Mei?");
    await page.keyboard.press("Enter");
    await expect(button(page, "Remove Mei")).toBeFocused();
    await button(mei, "Watch").click();
    await page.getByText("Watchers (1)").click();
    await button(page, "Remove Mei").click();
    await button(page, "Remove").click();
    await expect(mei.locator("main")).toContainText("has removed you");
    await expect(page.locator(".members li")).toHaveCount(1);
    await expect(page.getByRole("heading", { name: "Players (1)" })).toBeFocused();
  });

  test("report 10: when the owner leaves, the next player owns the room and can start", async ({ page, server, guest }) => {
    const owner = (await guest()).page;
    const code = await createRoom(owner, server.url);
    await enterRoom(page, server.url, code);
    await joinCrowd(server.url, code, 1, 0);
    await expect(button(page, "Start")).toHaveCount(0);
    await button(owner, "Leave").click();
    await expect(owner.locator("h1")).toHaveText("Live play");
    await expect(page.locator(".members .me")).toContainText("Owner");
    await button(page, "Start").click();
    await expect(page.locator(".game")).toHaveAttribute("data-state", "playing");
  });

  test("with 250 members, Ready stays in sight and keeps the focus", async ({ page, server }) => {
    const code = await createRoom(page, server.url);
    await button(page, "Ready").focus();
    const crowd = await joinCrowd(server.url, code, 249, 0);
    crowd.slice(0, 5).forEach((player) => player.ask({ ready: false }));
    await expect(page.getByText("Watchers (200)")).toBeVisible();
    await expect(page.locator(".members li").nth(5)).toContainText(/\d+ ms\s*Not ready/);
    await page.keyboard.press("Enter");
    await expect(waitsFor(page)).toHaveText("Waiting for 5 players to be ready.");
    await expect(button(page, "Ready")).toBeInViewport();
  });
});

test.describe("the queue", () => {
  test("report 5: a sound and the title call a player from a bot's match, and both must confirm", async ({ page, server, guest }) => {
    const game = new Game(page);
    await page.addInitScript(() => {
      const stop = OscillatorNode.prototype.stop;
      Object.assign(window, { notesOfCall: 0 });
      OscillatorNode.prototype.stop = function (when) {
        if (document.querySelector(".rival-found[open]")) Reflect.set(window, "notesOfCall", Reflect.get(window, "notesOfCall") + 1);
        stop.call(this, when);
      };
    });
    await joinQueue(page, server.url, "Ada");
    await expect(page.locator(".queue")).toContainText("Your rating is 1500?");
    await expect(page.locator(".queue [role=timer]")).not.toHaveText("0:00");
    await expect(page.locator(".start")).toContainText("not rated");
    await expectAccessible(page);
    await game.press("Enter");
    await game.is("playing");
    await expect(page.locator(".rival .plate")).toContainText("Bot");

    const mei = (await guest()).page;
    await joinQueue(mei, server.url, "Mei");
    await expect(offer(page)).toContainText("Mei");
    await expect(page).toHaveTitle(/^Rival found!/);
    await expect.poll(() => page.evaluate(() => Reflect.get(window, "notesOfCall"))).toBeGreaterThan(0);
    await game.is("paused");
    await game.press("Space", "Enter", "ArrowUp", "x", "Space");
    await expect(offer(page)).toContainText(/\d+ s to accept/);
    await expect(page).toHaveTitle(/^Quick match/);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await game.press("y");
    await expect(waitsFor(page)).toHaveText("Waiting for your rival to confirm.");
    await expect(page.locator(".invite, .owner-controls")).toHaveCount(0);
    await answer(mei, "Accept");
    await game.is("playing");
    await expect(mei.locator(".game")).toHaveAttribute("data-state", "playing");
  });

  test("report 6: two tabs of one player hold one place in the queue, and one seat in a match", async ({ page, context, server, guest }) => {
    await joinQueue(page, server.url, "Ada");
    await expect(page.locator(".queue")).toContainText("Nobody else is waiting");
    const second = await context.newPage();
    await second.goto(`${server.url}play/room/quick/`);
    await expect(queueSays(page)).toContainText("in another tab");
    await expect(second.locator(".queue")).toContainText("Nobody else is waiting");

    const mei = (await guest()).page;
    await joinQueue(mei, server.url, "Mei");
    for (const player of [second, mei]) await offer(player).press("y");
    await expect(second.locator(".game")).toHaveAttribute("data-state", "playing");
    await expect(offer(page)).toBeHidden();

    await button(page, "Join queue").click();
    await expect(page).toHaveURL(second.url());
    await expect(page.locator(".game")).toHaveAttribute("data-state", "playing");
    await expect(second.locator("main")).toContainText("in another tab");
  });

  test("who misses a match or declines it is out, and one press brings them back", async ({ page, server, guest }) => {
    test.slow();
    const mei = (await guest()).page;
    await joinQueue(page, server.url, "Ada");
    await joinQueue(mei, server.url, "Mei");
    await expect(offer(page)).toBeVisible();
    await expectAccessible(page);
    for (const player of [page, mei]) {
      await expect(queueSays(player)).toContainText("You missed a match", { timeout: 40_000 });
    }
    for (const player of [page, mei]) await player.keyboard.press("Enter");
    await offer(mei).press("y");
    await expect(waitsFor(mei)).toContainText("Waiting for your rival");
    await answer(page, "Decline");
    await expect(queueSays(page)).toHaveText("You are not in the queue.");
    await expect(mei.locator("main")).toContainText("The match is off");
  });

  test("who accepts after their rival has declined is told that the match is off", async ({ page, server, guest }) => {
    const mei = (await guest()).page;
    await joinQueue(page, server.url, "Ada");
    await joinQueue(mei, server.url, "Mei");
    await hasRead(mei);
    const declined = mei.waitForEvent("websocket").then((socket) => socket.waitForEvent("close"));
    await mei.keyboard.press("Escape");
    await declined;
    await offer(page).press("y");
    await expect(page.locator("main")).toContainText("The match is off");
  });

  test("Back queues nobody, and a lost line is taken up again", async ({ page, server, allowConsole }) => {
    allowConsole(/WebSocket connection/);
    await joinQueue(page, server.url, "Ada");
    await page.getByRole("link", { name: "Rooms" }).click();
    await expect(page.locator("h1")).toHaveText("Live play");
    await page.goBack();
    await expect(queueSays(page)).toHaveText("You are not in the queue.");
    await button(page, "Join queue").click();
    await expect(page.locator(".queue")).toContainText("Your rating");
    await server.stop();
    await expect(queueSays(page)).toContainText("Reconnecting");
    await server.start();
    await expect(page.locator(".queue")).toContainText("Your rating");
  });
});
