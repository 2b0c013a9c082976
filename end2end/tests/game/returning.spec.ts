// Coming back: after an outage, on another day, by another way, or on another device.

import type { Page } from "@playwright/test";
import { Game, test } from "../../harness/game.ts";
import { brickfall, expect, onLan, type Server } from "../../harness/index.ts";

const FAILED_REQUEST = /Failed to load resource/;
const DAY = 86_400_000;

async function board(server: Server): Promise<{ name: string; score: number; replay: string }[]> {
  return (await (await fetch(`${server.url}api/v1/scores/classic`)).json()).rows;
}

const hasTickets = (page: Page) => page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("tickets")));
const ownGames = (page: Page) => page.locator("table.games td:last-child");

/** Plays a game whose score is one point a row of soft drop. */
async function score(game: Game, points: number) {
  await game.wait(1000);
  await game.press("Enter");
  await game.is("playing");
  await game.press(...Array<string>(points).fill("ArrowDown"));
  await game.end();
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow", clock: "real" });

  test("a game that is played offline after one visit ranks once the network is back", async ({ page, context, game, server, allowConsole }) => {
    allowConsole(FAILED_REQUEST);
    await game.open(server.url);
    await hasTickets(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await server.stop();
    await game.start(server.url);
    await expect(game.root.locator(".unranked")).toBeHidden();
    await game.topOut();
    const points = await game.stat("score").innerText();
    await expect(game.result).toContainText("Not saved yet");

    for (const path of ["scores/classic/", "scores/classic/week/"]) {
      await page.goto(server.url + path);
      await expect(page.locator("h1")).toHaveText("The scores are out of reach");
      await expect(page.locator("table.scores")).toContainText(points);
    }
    await server.start();
    await context.request.patch(`${server.url}api/v1/me`, { data: { name: "Ada" } });
    await page.goto(`${server.url}how-to-play/`);
    await expect.poll(() => board(server)).toMatchObject([{ name: "Ada", score: Number(points) }]);

    await server.stop();
    await page.goto(`${server.url}scores/classic/`);
    await server.start();
    await page.getByRole("main").getByRole("link", { name: "Try again" }).click();
    await expect(page.locator("h1")).toHaveText("Classic scores");
  });

  test("the offline copy is fetched with credentials, and is nobody's own", async ({ page, context, game, server, allowConsole }) => {
    await context.request.patch(`${server.url}api/v1/me`, { data: { name: "Ada" } });
    const asked = context.waitForEvent("request", (request) => request.url().endsWith("/?offline"));
    await game.open(server.url);
    expect(await (await asked).headerValue("cookie")).toContain("brickfall=");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    expect(await page.content()).toContain('"name":"Ada"');
    expect(await page.evaluate(async () => (await caches.match("/", { ignoreVary: true }))?.text())).toContain('"name":null');

    allowConsole(FAILED_REQUEST);
    await hasTickets(page);
    await server.stop();
    await game.start(server.url);
    await game.topOut();
    await expect(game.result).toContainText("Not saved yet");
    await expect(page.locator("form.save-score"), "Ada is not asked for a name again").toBeHidden();
  });
});

for (const then of ["by itself", "from the next page"]) {
  test(`a name that is typed during an outage is sent ${then}`, async ({ page, game, server, allowConsole }) => {
    allowConsole(FAILED_REQUEST);
    await game.open(server.url);
    await score(game, 3);
    await expect(game.result).toContainText("Saved");
    await server.stop();
    await page.locator("form.save-score input").fill("Ada");
    await game.press("Enter");
    await expect(game.result).toContainText("Your name will be sent by itself");
    await expect(page.locator("[data-notice=scores]")).toBeVisible();
    await server.start();
    if (then === "by itself") {
      await game.waitForRetry();
      await expect(game.result).toContainText("Saved as Ada");
      await expect(page.getByText("will be sent by itself")).toHaveCount(1);
      await expect(page.locator("[data-notice=scores]")).toBeHidden();
    } else {
      await page.goto(`${server.url}scores/sprint/`);
    }
    await expect.poll(() => board(server)).toMatchObject([{ name: "Ada", score: 3 }]);
  });
}

test("a page without a game loads no wasm while nothing waits to be sent", async ({ page, server }) => {
  const files: string[] = [];
  page.on("request", (request) => files.push(request.url()));
  await page.goto(`${server.url}how-to-play/`, { waitUntil: "networkidle" });
  expect(files.filter((url) => url.endsWith(".wasm"))).toEqual([]);
});

for (const [mode, days, warning] of [["daily", 2, "board has closed"], ["classic", 8, "too long ago"], ["classic", 3, "will count for 20"]] as const) {
  test(`${mode} resumed after ${days} days warns before it goes on`, async ({ page, game, server }) => {
    await game.start(`${server.url}play/${mode}/`);
    await game.press("p");
    await expect(game.root.locator(".pause .message")).toBeHidden();
    await page.clock.setSystemTime(Date.now() + days * DAY);
    await page.reload();
    await game.is("paused");
    await expect(game.root.locator(".pause .message")).toContainText(warning);
  });
}

test("the menu leads to the last game, whatever its options, and a reload keeps a tab's own", async ({ page, context, game, server }) => {
  const custom = `${server.url}play/custom/`;
  await game.start(`${custom}?cols=6`);
  await game.press("p");
  await game.wait(1000);
  const other = new Game(await context.newPage());
  await other.start(`${custom}?cols=8`);
  await other.press("p");
  await other.page.close();

  await page.reload();
  await game.is("paused");
  expect((await game.wall())[0]).toHaveLength(6);
  await game.wait(1000);
  await game.press("p", "p");
  await page.goto(`${server.url}how-to-play/`);
  await page.goto(custom);
  await expect(page).toHaveURL(`${custom}?cols=6`);
  await game.is("paused");
});

test("a worse game says where its player stands, and a score of 0 takes no place", async ({ game, server }) => {
  await game.open(server.url);
  await score(game, 0);
  await expect(game.result).toContainText("a score of 0 takes no place");
  await score(game, 5);
  await game.giveName("Ada");
  await expect(game.result).toContainText("Saved as Ada · rank 1");
  await score(game, 2);
  await expect(game.result).toContainText("Saved as Ada · not your best, which is rank 1");
});

test("the name field has the focus, and takes no key of a player who is still playing", async ({ page, game, server }) => {
  const field = page.locator("form.save-score input");
  await game.start(server.url);
  await game.topOut();
  await expect(field).toBeFocused();
  await game.press("x", "Space");
  await game.wait(500);
  await page.keyboard.type("Gert Rex");
  await expect(field).toHaveValue("Gert Rex");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "classic");
  await game.is("over");

  const submits = await field.evaluate((field) =>
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true, cancelable: true })));
  expect(submits, "the Enter that ends a composition").toBe(false);
});

test("a score that the host removes is no longer my best", async ({ page, game, server }) => {
  await game.open(server.url);
  await score(game, 3);
  await game.giveName("Ada");
  await score(game, 8);
  await expect(game.result).toContainText("Saved as Ada");
  await brickfall("admin", "--database", server.database, "remove-score", (await board(server))[0].replay);
  await page.reload();
  await expect(ownGames(page)).toHaveText(["3", "8", "3"]);
  await expect(page.locator("table.games")).toContainText("The host has removed this score");
});

test("the cards know the best games that I played on another device", async ({ page, game, server }) => {
  await game.open(server.url);
  await score(game, 8);
  await game.giveName("Ada");
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${server.url}play/`);
  await expect(page.getByRole("link", { name: /^Classic/ })).toContainText("Your best: 8");
});

test.describe("with a code", () => {
  /** Plays as Ada, and opens the account in another browser, where Bob has played. */
  async function twoPlayers(game: Game, server: Server) {
    await game.open(server.url);
    await score(game, 8);
    await game.giveName("Ada");
    const { code } = await (await game.page.request.post(`${server.url}api/v1/me/recovery-code`, { data: {} })).json();
    const other = new Game(await game.page.context().newPage());
    await other.open(onLan(server.url));
    await score(other, 3);
    await other.giveName("Bob");
    const account = await other.settings("Account");
    await expect(account).toContainText("This device plays as Bob");
    await account.getByLabel("Enter a code").fill(code);
    const recover = () => Promise.all([other.page.waitForEvent("load"), account.getByLabel("Enter a code").press("Enter")]);
    return { other, account, recover };
  }

  test("a device switches to the code's player, shows their games, and leaves its own player whole", async ({ game, server }) => {
    const { other, recover } = await twoPlayers(game, server);
    await recover();
    await expect(ownGames(other.page)).toHaveText(["8", "8"]);
    await expect(other.root.locator(".my-best")).toHaveText("Your best: 8");
    expect(await board(server)).toMatchObject([{ name: "Ada", score: 8 }, { name: "Bob", score: 3 }]);
  });

  test("the two are merged only when that is chosen", async ({ game, server }) => {
    const { other, account, recover } = await twoPlayers(game, server);
    await account.getByLabel("Merge").check();
    await recover();
    await expect(ownGames(other.page)).toHaveCount(3);
    expect(await board(server)).toMatchObject([{ name: "Ada", score: 8 }]);
  });

  test("deleting a player from their own page leads to the game, and clears their other devices", async ({ page, game, server }) => {
    const { other, recover } = await twoPlayers(game, server);
    await recover();
    await expect(ownGames(other.page)).toHaveCount(2);
    await page.locator("table.scores").getByRole("link", { name: "Ada" }).click();
    await expect(page).toHaveURL(/player/);
    const account = await game.settings("Account");
    page.once("dialog", (question) => void question.accept());
    await account.getByRole("button", { name: "Delete everything" }).click();
    await expect(page).toHaveURL(server.url);

    await other.page.reload();
    await expect.poll(() => other.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":game:"))).catch(() => null)).toEqual([]);
  });
});
