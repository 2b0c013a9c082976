// From the hint key to the marked cells, through the worker and back.

import { Game } from "../harness/game.ts";
import { expect, test } from "../harness/index.ts";
import { fragment, sample } from "../harness/viewer.ts";

/** It runs in the page. */
function timeHint(): Promise<number> {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".game td.hint")) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document.querySelector(".game")!, { subtree: true, attributeFilter: ["class"] });
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyH" }));
  });
}

test("hint", async ({ page, server }) => {
  const game = new Game(page);
  for (const mode of ["classic", "bricks", "marathon"]) {
    const times = [];
    // Four moments of a stored game, each on a new page. The first hint of each loads the coach.
    for (const at of [10_000, 20_000, 30_000, 40_000]) {
      await page.goto("about:blank");
      await game.start(`${server.url}play/${mode}/${fragment(sample(`replays/${mode}`))}&at=${at}`);
      const loading = await page.evaluate(timeHint);
      for (let brick = 0; brick < 10; brick++) {
        await game.press("Space", ...(brick % 4 === 3 ? ["u", "u", "u", "u"] : []));
        times.push(await page.evaluate(timeHint));
      }
      if (at === 10_000) console.log(`${mode}: the first hint, which loads the coach, took ${loading.toFixed(0)} ms`);
    }
    times.sort((a, b) => a - b);
    console.log(`${mode}: of ${times.length} hints the median took ${times[times.length / 2]!.toFixed(1)} ms, the slowest ${times.at(-1)!.toFixed(1)} ms`);
    expect.soft(times.at(-1)).toBeLessThanOrEqual(50);
  }
});
