// An event as it is watched: on a projector, on its page of standings, and in an export.

import { join } from "node:path";
import { adminEvent, createEvent, Entrant } from "../harness/event.ts";
import { fitsWindow } from "../harness/game.ts";
import { Host } from "../harness/host.ts";
import { brickfall, expect, expectAccessible } from "../harness/index.ts";
import { Projector, standingsOn } from "../harness/projector.ts";
import { test } from "../harness/room.ts";

test("the projector shows a game as it is played, and goes on after its server was killed", async ({ page, server, guest, allowConsole }) => {
  test.slow();
  allowConsole(/Failed to load resource: net::/);
  const { id, url } = await createEvent(server, "classic", ["--fresh-bricks", "--private"]);
  const [projector, ann] = [new Projector(page), new Entrant((await guest()).page)];
  await Host.become(page, server);
  await projector.open(server.url, id);
  await expect(projector.code).toHaveText(url.slice(-6));
  await expect(projector.clock).toHaveText(/^\d\d:\d\d left$/);
  await expectAccessible(page);

  await ann.enter(url, "Ann");
  await ann.begin(2);
  await expect.poll(() => projector.cellsOf("Ann").count()).toBeGreaterThanOrEqual(8);

  await server.stop("SIGKILL");
  await expect(projector.reconnecting).toBeVisible();
  await expect(projector.cellsOf("Ann")).toHaveCount(0);
  await ann.game.press("Space", "Space");
  await server.start();
  await expect.poll(() => projector.cellsOf("Ann").count()).toBeGreaterThanOrEqual(16);
  await expect(projector.reconnecting).toBeHidden();

  await ann.end();
  await expect(projector.rows).toHaveText([/^1Annnew\d+$/]);
  await expect(projector.cellsOf("Ann")).toHaveCount(0);
  await expectAccessible(page);
  expect(await fitsWindow(page)).toBe(true);

  await adminEvent(server, "close", id, "--no-grace");
  await projector.hasPodium(["Ann"]);
  await expectAccessible(page);
});

test("the standings keep up with an event, and an export keeps them with their replays", async ({ page, server, scratch, guest, hostFolder }) => {
  test.slow();
  const { id, url } = await createEvent(server, "classic");
  const ann = new Entrant((await guest()).page);
  const pieces: string[] = [];
  ann.page.on("request", (request) => request.url().endsWith("/walls") && pieces.push(request.url()));
  await page.goto(`${server.url}scores/event/${id}/`);
  await expect(page.getByText("Nobody has a place yet.")).toBeVisible();
  await ann.enter(url, "小明");
  await ann.play(2);
  await expect.poll(() => standingsOn(page)).toEqual(["1 小明"]);
  await expect(page.getByRole("link", { name: "Watch" })).toHaveCount(0);
  expect(pieces, "with the same bricks for all, no wall is sent").toEqual([]);

  await adminEvent(server, "close", id, "--no-grace");
  await expect(page.getByRole("link", { name: "Watch" })).toBeVisible();
  await expectAccessible(page);

  await brickfall("export", join(scratch, "out"), "--database", server.database);
  await page.goto(`${(await hostFolder(join(scratch, "out"))).url}scores/classic/`);
  await page.getByRole("link", { name: "Events" }).click();
  await page.getByRole("link", { name: /^Spring Cup/ }).click();
  await expect.poll(() => standingsOn(page)).toEqual(["1 小明"]);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Download CSV" }).click()]);
  expect(await download.failure()).toBeNull();
  await page.getByRole("link", { name: "Watch" }).click();
  await expect(page.locator(".transport")).toBeVisible();
});
