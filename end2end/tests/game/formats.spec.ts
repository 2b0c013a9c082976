// What the first release stored. The samples never change: every later release has to open them.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "../../harness/game.ts";
import { expect } from "../../harness/index.ts";

const SAMPLES = join(import.meta.dirname, "../../samples");

test("browser storage of version 1 opens whole", async ({ allowConsole, page, game, server }) => {
  const sample = JSON.parse(await readFile(join(SAMPLES, "storage-1.json"), "utf8"));
  await page.addInitScript((sample) => {
    for (const [key, value] of Object.entries(sample)) localStorage.setItem(`brickfall:/:${key}`, JSON.stringify(value));
  }, sample);
  // The unsent game's ticket is another server's.
  allowConsole(/status of 4\d\d.*scores/);
  const sent = page.waitForRequest("**/api/v1/scores");
  await game.open(server.url);

  await expect(page.locator("html")).toHaveAttribute("data-theme", "window");
  await expect(page.locator("html")).toHaveAttribute("data-grid", "false");
  await game.is("paused");
  await expect(game.stat("score")).toHaveText("150");
  expect(await game.lockedCells()).toBe(16);
  await expect(page.locator("table.games td:last-child")).toHaveText(["314", "281", "314"]);
  expect((await sent).postDataJSON()).toEqual(sample["v1:unsent:classic:1798192374392-251641"]);
  await expect(page.locator("[data-notice=damaged]")).toBeHidden();
});

test("a settings file of version 1 is imported whole", async ({ page, game, exported }) => {
  await game.open(`${exported.url}play/sprint/`);
  const backup = await game.settings("Export");
  await backup.locator("input[type=file]").setInputFiles(join(SAMPLES, "settings-1.json"));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "bubble");
  await expect(page.locator("[data-setting=das]")).toHaveValue("95");
  await expect(page.locator("[data-setting=arr]")).toHaveValue("0");
  await expect(page.locator(".key-list [data-keys=hold]")).toHaveText("V");
});

test("the tickets and the name that were stored for an outage are used", async ({ page, game, server }) => {
  const sample = JSON.parse(await readFile(join(SAMPLES, "offline-1.json"), "utf8"));
  await page.addInitScript((sample) => {
    for (const [key, value] of Object.entries(sample)) localStorage.setItem(`brickfall:/:${key}`, JSON.stringify(value));
  }, sample);
  await page.clock.setSystemTime(sample["v1:tickets:classic"].came + 1000);
  await page.route("**/api/v1/tickets", (route) => route.fulfill({ json: [] }));
  const named = page.waitForResponse((response) => response.request().method() === "PATCH");
  await game.start(server.url);
  expect(await (await named).json()).toMatchObject({ name: "Ada" });
  await game.hasBrick({ letter: "z" });
  await expect(game.root.locator(".unranked")).toBeHidden();
});
