// Work that the page needs to do only once.

import { SEED, test } from "../../harness/game.ts";
import { expect } from "../../harness/index.ts";

test("the top scores are fetched once for a saved game", async ({ page, game, server }) => {
  const fetched: string[] = [];
  page.on("request", (request) => request.url().includes("api/v1/scores/") && fetched.push(request.url()));
  await game.start(server.url + SEED);
  await game.end();
  await game.start(server.url);
  await game.press("Space");
  await game.end();
  await expect(game.result).toContainText("Saved");
  await game.giveName("Ada");
  await expect(page.locator("table.scores")).toContainText("Ada");
  expect(fetched, "for the ranked game and for the name").toHaveLength(2);
});
