// From a game to the leaderboard, over good networks and bad.

import { writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { placeBrick } from "../../harness/bot.ts";
import { SEED, test } from "../../harness/game.ts";
import { brickfall, expect, onLan, type Server } from "../../harness/index.ts";

const FAILED_REQUEST = /Failed to load resource/;

async function board(server: Server, mode = "classic"): Promise<{ name: string; score: number; replay: string }[]> {
  return (await (await fetch(`${server.url}api/v1/scores/${mode}`)).json()).rows;
}

const moduleCalled = (page: Page, name: string) => page.locator(".module", { has: page.getByRole("heading", { name }) });

for (const [network, address] of [["loopback", (url: string) => url], ["plain HTTP", onLan]] as const) {
  test(`a score and a theme outlive a restart of the server, over ${network}`, async ({ page, game, server }) => {
    await game.start(address(server.url));
    expect(await page.evaluate(() => isSecureContext)).toBe(network === "loopback");
    const themeSaved = page.waitForResponse("**/api/v1/settings");
    await game.press("t");
    await themeSaved;
    await game.topOut();
    const row = new RegExp(`<b>Ada</b>\\s*${await game.stat("score").innerText()}`);
    await expect(game.result).toContainText("Saved · rank 1");
    await game.giveName("<b>Ada</b>");
    await expect(page.locator("table.scores")).toContainText(row);

    await server.restart();
    await page.evaluate(() => localStorage.clear());
    const html = await (await page.reload())?.text();
    expect(html, "the theme is in the first HTML").toMatch(/<html[^>]* data-theme="window"/);
    await expect(page.locator("table.scores")).toContainText(row);
    await page.getByRole("link", { name: "Whole leaderboard" }).click();
    await expect(page.locator("table.scores tbody tr")).toHaveText([row]);
  });
}

test("an export keeps scores and the theme on this device, and calls no API", async ({ page, game, exported }) => {
  await game.start(exported.url);
  await game.press("t");
  await game.topOut();
  const score = await game.stat("score").innerText();
  await expect(game.result).toContainText("Rank 1 on this device");
  await expect(page.locator("form.save-score")).toBeHidden();

  for (const path of ["", "scores/classic/"]) {
    await page.goto(exported.url + path);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "window");
    await expect(page.getByRole("heading", { name: "On this device" })).toBeVisible();
    await expect(page.locator("table.scores tbody tr")).toHaveText([new RegExp(`${score}$`)]);
  }
  expect(exported.requests.filter((path) => path.includes("api/") || !path.startsWith(exported.base))).toEqual([]);
});

test("the name form can be skipped, returns, and names what is wrong", async ({ page, game, server, allowConsole }) => {
  allowConsole(FAILED_REQUEST);
  const form = page.locator("form.save-score");
  await game.start(server.url);
  await game.press("Space");
  await game.end();
  await game.button("Skip").click();
  await expect(form).toBeHidden();
  expect(await board(server)).toEqual([]);

  await game.press("Enter");
  await game.end();
  await form.locator("input").fill("x".repeat(25));
  await game.press("Enter");
  await expect(form).toContainText("The limit is 24 characters");
  await game.giveName("Ada");
  expect((await board(server))[0].score, "the game before the name counts").toBeGreaterThan(0);

  await game.press("Enter");
  await game.end();
  await expect(game.result).toContainText("Saved as Ada");
  await expect(form).toBeHidden();
});

test("the result compares with the player's best", async ({ page, game, server }) => {
  await game.open(server.url);
  const play = async (rows: number) => {
    await game.press("Enter");
    await game.is("playing");
    await game.press(...Array<string>(rows).fill("ArrowDown"));
    await game.end();
    await expect(game.result).toContainText("Saved");
    await game.wait(1000);
  };
  await play(5);
  await play(3);
  await expect(game.result).toContainText("Your best is 5");
  await play(9);
  await expect(game.result).toContainText("New best, by 4");
  await expect(moduleCalled(page, "Your games").locator("td:last-child")).toHaveText(["9", "9", "3", "5"]);
});

test("a whole sprint shows one time on the screen, the leaderboard and the replay", async ({ page, game, server, scratch }) => {
  test.slow();
  await game.start(`${server.url}play/sprint/`);
  await game.wait(1500);
  let time = 0;
  while ((await game.root.getAttribute("data-state")) === "playing") {
    await game.wait(101);
    time += 101;
    await placeBrick(game);
  }
  const shown = `0:${(time / 1000).toFixed(3)}`;
  await expect(game.stat("left")).toHaveText("0");
  await expect(game.stat("time")).toHaveText(shown);
  await expect(game.stat("pps")).toHaveText("9.90");
  await expect(game.result.locator(".headline")).toHaveText(shown);
  await game.giveName("Ada");
  await expect(page.locator("table.scores")).toContainText(shown);

  await page.goto(`${server.url}scores/sprint/`);
  await expect(page.locator("table.scores")).toContainText(shown);
  const [{ replay }] = await board(server, "sprint");
  const file = `${scratch}/sprint.brickfall`;
  await writeFile(file, await (await page.request.get(`${server.url}api/v1/replays/${replay}`)).body());
  expect(JSON.parse(await brickfall("verify", file))).toMatchObject({ mode: "sprint", time });
});

test("sixty restarts over a slow network are all instant and ranked", async ({ page, game, server }) => {
  await game.start(`${server.url}play/sprint/`);
  // The latency is on the game's clock: a request is answered only after 300 ms of it have passed.
  const held: (() => Promise<unknown>)[] = [];
  await page.route("**/api/**", (route) => void held.push(async () => route.fulfill({ response: await route.fetch() })));
  page.on("domcontentloaded", () => expect(false, "a page load").toBe(true));
  for (let restart = 0; restart < 60; restart++) {
    await game.press("r");
    expect(await game.root.locator(".countdown").textContent()).toBe("3");
    expect(await game.root.locator(".unranked").isVisible(), `restart ${restart} is unranked`).toBe(false);
    await game.wait(300);
    for (const answer of held.splice(0)) await answer();
    await game.wait(700);
    expect(await game.root.locator(".countdown").textContent()).not.toBe("3");
  }
});

test("a fixed seed and a paused race are unranked, and the page says so", async ({ page, game, server }) => {
  const posts: string[] = [];
  page.on("request", (request) => request.method() === "POST" && request.url().endsWith("scores") && posts.push(request.url()));
  for (const [path, reason] of [[SEED, "Unranked: fixed seed"], ["play/ultra/", "Unranked: race paused"]]) {
    await game.start(server.url + path);
    await game.press("p", "p");
    await expect(game.root.locator(".unranked")).toHaveText(reason);
    await game.end();
    await expect(game.result).toContainText(reason);
    await expect(page.locator("form.save-score")).toBeHidden();
  }
  expect(posts).toEqual([]);
});

test("a change of handling in the middle leaves a game ranked", async ({ game, server }) => {
  await game.start(server.url);
  await game.press("Space");
  await (await game.settings("Handling")).getByRole("button", { name: "Fast" }).click();
  await game.press("Escape");
  await game.button("Resume").click();
  await game.hold("ArrowLeft", 110);
  await game.hasBrick({ column: 0 });
  await game.topOut();
  await game.giveName("Ada");
  expect(await board(server)).toMatchObject([{ score: Number(await game.stat("score").innerText()) }]);
});

test("when the API hangs, Start waits two seconds and plays unranked", async ({ page, game, server }) => {
  await page.route("**/api/**", () => {});
  await game.open(server.url);
  await game.press("Enter");
  await game.wait(2000);
  await game.is("playing");
  await expect(game.root.locator(".unranked")).toHaveText("Unranked: no server");
  await game.topOut();
  await expect(game.result).toContainText("Unranked: no server");
  await expect(moduleCalled(page, "Your games")).toContainText(await game.stat("score").innerText());
});

test.describe("on the real clock", () => {
  test.use({ clock: "real" });

  test("when the API hangs, the page says what was not saved", async ({ page, game, server }) => {
    const tickets = page.waitForResponse("**/api/v1/tickets");
    await game.open(server.url);
    await tickets;
    await page.route("**/api/**", () => {});
    await game.press("Enter", "t");
    await game.end();
    await expect(game.result).toContainText("Not saved yet", { timeout: 30_000 });
    await expect(page.getByText("Your settings are not saved on the server yet")).toBeVisible();
  });
});

for (const then of ["by itself", "on the next visit"]) {
  test(`a game that ended while the server was down is sent ${then}, and stands once`, async ({ page, game, server, allowConsole }) => {
    allowConsole(FAILED_REQUEST);
    await game.start(server.url);
    await server.stop();
    await game.topOut();
    await expect(game.result).toContainText("Not saved yet");
    await server.start();
    const sent = page.waitForResponse("**/api/v1/scores");
    await (then === "by itself" ? game.waitForRetry() : page.reload());
    expect((await sent).ok()).toBe(true);
    await expect(page.getByText("A score or name is not saved")).toBeHidden();

    await page.request.patch(`${server.url}api/v1/me`, { data: { name: "Ada" } });
    await page.reload();
    await page.locator("table.scores").getByRole("link", { name: "Ada" }).click();
    await expect(page.locator("table.scores").last().locator("tbody tr")).toHaveCount(1);
  });
}

test("a portal's page, a proxy's error, a 429 and a lost answer are all retried", async ({ page, game, server, allowConsole }) => {
  allowConsole(FAILED_REQUEST);
  const answers = [
    { status: 200, body: "<h1>Sign in to the hotel's network</h1>" },
    { status: 502, body: "Bad gateway" },
    { status: 403, body: "Blocked by policy" },
    { status: 429, json: { code: "rate-limited", status: 429, title: "Too many requests", detail: "Wait." } },
  ];
  let tries = 0;
  await page.route("**/api/v1/scores", async (route) => {
    const answer = answers[tries++];
    if (answer) return route.fulfill(answer);
    const response = await route.fetch();
    return tries > answers.length + 1 ? route.fulfill({ response }) : route.abort();
  });
  await game.start(server.url);
  await game.topOut();
  await expect(async () => {
    await game.wait(1000);
    expect(await game.result.innerText()).toContain("Saved · rank 1");
  }).toPass({ intervals: [20] });
  expect(tries).toBe(answers.length + 2);
});

test("a game that the server refuses stays here, with the reason", async ({ page, game, server, allowConsole }) => {
  allowConsole(FAILED_REQUEST);
  await page.route("**/api/v1/scores", (route) => route.continue({ postData: { ...route.request().postDataJSON(), ticket: "AAAA" } }));
  await game.start(server.url);
  await game.topOut();
  await expect(game.result).toContainText(/Not saved: .*ticket/);
  await game.open(server.url);
  await expect(moduleCalled(page, "Your games")).toContainText("ticket");
});
