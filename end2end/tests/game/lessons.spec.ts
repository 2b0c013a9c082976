// What a first game teaches.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Game, SEED, test } from "../../harness/game.ts";
import { expect } from "../../harness/index.ts";

const taught = (game: Game) => game.root.locator("[data-lesson]").filter({ visible: true });

test("each key stands beside the wall until it has been used, and stays learnt", async ({ page, game, server }) => {
  await game.open(`${server.url}play/marathon/${SEED}`, { "keys.hold": ["KeyV"] });
  await game.press("ArrowDown");
  await expect(taught(game)).toHaveCount(0);
  await game.press("Enter");
  await expect(taught(game)).toHaveText([/Move\s*←\s*→/, /Rotate\s*↑/, /Soft drop\s*↓/, /Drop\s*Space/, /Hold\s*V/]);
  await game.press("ArrowRight", "z");
  await expect(taught(game)).toHaveText([/Soft drop/, /Drop/, /Hold/]);

  await page.reload();
  await game.is("paused");
  await game.press("p");
  await expect(taught(game)).toHaveText([/Soft drop/, /Drop/, /Hold/]);
  await game.press("ArrowDown", "v", "Space");
  await expect(taught(game)).toHaveCount(0);
});

test("the stored lessons of version 1 open whole", async ({ page, game, server }) => {
  const sample = await readFile(join(import.meta.dirname, "../../samples/learnt-1.json"), "utf8");
  await page.addInitScript((sample) => (localStorage["brickfall:/:v1:learnt"] = sample), sample);
  await game.start(server.url + SEED);
  await expect(taught(game)).toHaveText([/Rotate/, /Soft drop/]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });

  test("it teaches gestures", async ({ game, server }) => {
    await game.start(server.url + SEED);
    const gestures = taught(game).locator(".gesture").filter({ visible: true });
    await expect(gestures).toHaveText(["Drag", "Tap", "Drag down", "Flick down"]);
    await game.root.locator("table.wall").tap();
    await expect(gestures).toHaveText(["Drag", "Drag down", "Flick down"]);
  });
});
