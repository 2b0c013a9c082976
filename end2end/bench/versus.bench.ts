// From a key to its cells beside three bots of the highest level, over the same in a solo game of the same rules.

import { setTimeout as sleep } from "node:timers/promises";
import { Game } from "../harness/game.ts";
import { expect, test } from "../harness/index.ts";
import { measureMoves, median } from "./measure.ts";

const ROUNDS = 7;
const PAGES = { solo: "play/marathon/?", versus: "play/versus/?bot=8&bots=3&" };

test("versus", async ({ browser, server }, { project }) => {
  const latencies = { solo: [] as number[], versus: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ["solo", "versus"] as const) {
      // A new browser's storage each time, so that no game comes back.
      const page = await browser.newPage({ viewport: project.use.viewport, serviceWorkers: "block" });
      const game = new Game(page);
      await game.start(`${server.url}${PAGES[name]}seed=${round}`);
      await game.is("playing");
      await sleep(1000);
      latencies[name].push((await measureMoves(page, ".game table.wall")).latency);
      await expect(page.locator(".game [data-fate=out]"), "a knock-out in the middle of the keys").toHaveCount(0);
      await page.close();
    }
  }
  const [solo, versus] = [median(latencies.solo), median(latencies.versus)];
  console.log(`key to cells: ${solo.toFixed(2)} ms alone, ${versus.toFixed(2)} ms beside three bots (${(versus / solo).toFixed(2)}×)`);
  expect(versus / solo).toBeLessThanOrEqual(1.25);
});
