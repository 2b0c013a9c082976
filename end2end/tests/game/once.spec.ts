// Work that the page needs to do only once.

import type { Page } from "@playwright/test";
import { SEED, test } from "../../harness/game.ts";
import { expect } from "../../harness/index.ts";

/** Gives the texts that have been read as JSON since it was last asked, and that hold a word. */
async function recordParsing(page: Page): Promise<(word: string) => Promise<string[]>> {
  await page.addInitScript(() => {
    const [parse, parsed] = [JSON.parse, [] as string[]];
    JSON.parse = (text, reviver) => parsed.push(text) && parse(text, reviver);
    Object.assign(window, { parsed });
  });
  return async (word) => {
    const texts: string[] = await page.evaluate(() => Reflect.get(window, "parsed").splice(0));
    return texts.filter((text) => text.includes(word));
  };
}

test("a saved game's answer is read once, and the top scores are fetched once", async ({ page, game, server }) => {
  const parsed = await recordParsing(page);
  const fetched: string[] = [];
  page.on("request", (request) => request.url().includes("api/v1/scores/") && fetched.push(request.url()));
  await game.start(server.url + SEED);
  await game.end();
  await game.start(server.url);
  await game.end();
  await expect(game.result).toContainText("Saved");
  expect(await parsed("previous_best")).toHaveLength(1);
  await game.giveName("Ada");
  await expect(page.locator("table.scores")).toContainText("Ada");
  expect(fetched, "for the ranked game and for the name").toHaveLength(2);
});

test("a change of the settings is read once, however many parts follow it", async ({ page, game, exported }) => {
  const parsed = await recordParsing(page);
  await game.start(exported.url);
  await parsed("");
  await game.press("g");
  await expect(page.locator("html")).toHaveAttribute("data-grid", "false");
  expect(await parsed('"grid":false')).toHaveLength(1);
});
