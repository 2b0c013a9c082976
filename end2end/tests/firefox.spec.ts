// The main paths in Firefox, which between them load every wasm file.

import { setTimeout as sleep } from "node:timers/promises";
import { SLOT } from "../harness/editor.ts";
import { createEvent } from "../harness/event.ts";
import { test } from "../harness/firefox.ts";
import { cellsOf, readWall } from "../harness/game.ts";
import { expect } from "../harness/index.ts";

test.describe.configure({ timeout: 180_000 });

test("Firefox plays a ranked game to the leaderboard, watches it, and keeps a setting", async ({ firefox, server }) => {
  const { page } = firefox;
  const columns = async () => cellsOf(await page.evaluate(readWall), "falling").map(({ x }) => x);
  await firefox.open(server.url, "ready");
  await firefox.press("Enter");
  await firefox.is("playing");
  for (const [key, edge] of [["ArrowLeft", 0], ["ArrowRight", 11]] as const) {
    await page.keyboard.down(key);
    await expect.poll(columns).toContain(edge);
    await page.keyboard.up(key);
  }

  // Firefox presses a focused button when Space goes up, unless the page prevents that too.
  await page.focus(".game .tools [data-control=pause]");
  await firefox.press(" ");
  expect(await page.$eval(".game", (game) => game.getAttribute("data-state"))).toBe("playing");
  await firefox.topOut();

  // For half a second, play keys such as A are taken for the last of the game.
  await sleep(600);
  await page.type("form.save-score input[name=name]", "Ada\n");
  const score = await firefox.text("[data-stat=score]");
  await firefox.says("table.scores", new RegExp(`Ada\\s*${score}`));

  await firefox.press("t");
  await firefox.click("header [data-open=settings]");
  await firefox.shows("dialog#settings details");
  await firefox.open(`${server.url}scores/classic/`);
  await firefox.shows("html[data-theme=window]");
  await firefox.click("tbody .watch a");
  await firefox.says("[data-stat=score]", new RegExp(`^${score}$`));
});

test("Firefox plays a bot, and then Chromium in a room", async ({ firefox, guest, server }) => {
  await firefox.open(`${server.url}play/versus/?bot=6`, "ready");
  await firefox.press("Enter");
  await firefox.shows(".rival table.wall td[class]:not([class=''], .falling)");
  await firefox.topOut();
  await firefox.says(".scoreboard .score", /0 : 1/);

  const rival = await guest();
  const code = await rival.create(server.url);
  await rival.chooseOneRound();
  await firefox.open(`${server.url}play/room/${code}/`);
  await firefox.click(".lobby .ready");
  await rival.begin();
  await rival.topOut();
  await firefox.says(".result h2", /You win/);
});

test("Firefox takes a lesson, solves a board, and plays in an event", async ({ firefox, server }) => {
  await firefox.open(`${server.url}play/learn/#lesson=hold`, "playing");
  await firefox.press("c", "ArrowRight", "ArrowRight", "ArrowRight", " ");
  await firefox.says(".verdict h2", /Solved/);

  await firefox.open(`${server.url}play/editor/${SLOT}`);
  await firefox.click(".task-form .primary + button");
  await firefox.says(".answer", /One brick solves it/);

  await firefox.open((await createEvent(server, "classic")).url);
  await firefox.shows(".event-entry .go:enabled");
  await firefox.page.type(".event-entry [name=name]", "Ada\n");
  await firefox.click(".game .start [data-control=start]");
  await firefox.topOut();
  await firefox.says(".event-leaders", /Ada/);
});
