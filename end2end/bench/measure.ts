// What moving a brick costs a page.

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";

const KEYS = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Five keys a second for six seconds: the main thread's milliseconds a second, and from a key to its cells. */
export async function measureMoves(page: Page, wall = "table.wall") {
  const latencies = await page.evaluateHandle((wall) => {
    const latencies: number[] = [];
    let pressed: number | undefined;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    new MutationObserver(() => {
      if (pressed) latencies.push(performance.now() - pressed);
      pressed = undefined;
    }).observe(document.querySelector(wall)!, { subtree: true, attributes: true });
    return latencies;
  }, wall);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await browser.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value;
  const [before, start] = [await busy(), performance.now()];
  for (const key of [...KEYS, ...KEYS, ...KEYS]) {
    await page.keyboard.press(key, { delay: 100 });
    await sleep(100);
  }
  return { cpu: (((await busy()) - before) * 1e6) / (performance.now() - start), latency: median(await latencies.jsonValue()) };
}
