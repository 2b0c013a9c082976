// The puzzle page.

import type { Page } from "@playwright/test";
import { SLOT } from "../../harness/editor.ts";
import { freezeClock, Game, test } from "../../harness/game.ts";
import { expect, expectAccessible } from "../../harness/index.ts";
import { copySolution, DAY_AFTER_THE_SAMPLE, withStoredProgress } from "../../harness/learn.ts";

const PAGE = "play/puzzle/";
const DAY = 86_400_000;
const stat = (page: Page, name: string) => page.locator(`[data-stat=${name}]`);

test("a first try is rated once, in whichever tab, and the address keeps the puzzle", async ({ page, context, game, server }) => {
  await game.open(server.url + PAGE);
  await page.getByRole("link", { name: "T-spin" }).click();
  await expect(page).toHaveURL(/#theme=t-spin&puzzle=1\.t-spin-/);
  const [url, wall] = [page.url(), await game.wall()];
  const other = new Game(await context.newPage());
  await other.open(url);
  expect(await other.wall()).toEqual(wall);

  await game.topOut();
  await expect(page.locator(".own-figure small")).toHaveText(/^−\d+$/);
  const rating = await stat(page, "rating").innerText();
  await expect(stat(other.page, "rating")).toHaveText(rating);
  await other.topOut();
  await game.press("r");
  expect(await game.wall()).toEqual(wall);
  await copySolution(game);
  await expect(page.getByRole("link", { name: "T-spin" })).toContainText("1 / ");
  await expect(stat(page, "rating")).toHaveText(rating);

  await game.press("Enter");
  await expect(page).not.toHaveURL(url);
  await expect(game.stat("goal")).toContainText("T-spin");
  await page.clock.resume();
  await expectAccessible(page);
});

test.describe("by the calendar", () => {
  test.use({ clock: "real" });

  test("the puzzle of the day is the same on every site, and adds to a stored streak", async ({ page, game, server, exported }) => {
    await freezeClock(page, DAY_AFTER_THE_SAMPLE);
    await withStoredProgress(page);
    await game.open(`${exported.url}${PAGE}#theme=daily`);
    const wall = await game.wall();
    await page.goto(`${server.url}play/`);
    await page.getByRole("link", { name: "Puzzle of the day" }).click();
    await game.is("playing");
    expect(await game.wall()).toEqual(wall);
    await expect(page.locator(".standing dd")).toContainText(["1 (best 2)", "5"]);
    await expect(page.getByRole("link", { name: "Dig" })).toContainText("2 / ");
    await expect(stat(page, "rating")).toHaveText("1234");
    await copySolution(game);
    await expect(stat(page, "streak")).toHaveText("6");

    for (const [days, streak] of [[1, "6"], [2, "0"]] as const) {
      await page.clock.setSystemTime(DAY_AFTER_THE_SAMPLE + days * DAY);
      await page.reload();
      await game.is("playing");
      expect(await game.wall()).not.toEqual(wall);
      await expect(stat(page, "streak")).toHaveText(streak);
    }
  });
});

test("a linked puzzle works out its hint, or says that it has no solution", async ({ page, game, server }) => {
  await game.open(server.url + PAGE + SLOT);
  await expect(async () => {
    await page.getByRole("button", { name: "Hint" }).click();
    await expect(game.root.locator(".advice")).toContainText(/hold/i, { timeout: 200 });
  }).toPass();

  await page.goto(`${server.url}${PAGE}#puzzle=1.t-spin-2.srs-plus..o.xxxx-xxx3xxxx-xxxx1xxxxx.e97e`);
  await expect(page.locator(".brief .error")).toContainText("There is no solution");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(game.root.locator(".advice")).toContainText("There is no solution");
});

test("a damaged link and a set that does not load each get a message", async ({ page, game, server, allowConsole }) => {
  allowConsole(/ERR_FAILED/);
  await game.open(`${server.url}${PAGE}#puzzle=1.dig.srs`);
  await expect(page.locator(".brief .error")).toContainText("damaged or cut short");
  await page.route("**/puzzles.txt", (route) => route.abort());
  await page.goto(`${server.url}${PAGE}?again`);
  await expect(page.locator(".brief .error")).toContainText("could not be loaded");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit to the game keeps the lessons and the puzzles", async ({ page, game, exported }) => {
    await game.open(exported.url);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe("activated");
    await exported.stop();
    for (const path of ["zh/play/learn/#lesson=kicks", PAGE]) {
      await game.open(exported.url + path);
      await game.topOut();
    }
  });
});
