// What a move costs, beside the least that a table of cells can cost.

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "../harness/index.ts";

const KEYS = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
const ROUNDS = 3;

/** A wall with one brick that moves, and nothing else: no rules, no page, no sound. */
const BARE_TABLE = `
  <style>table { border-spacing: 0; contain: content } td { width: 35px; height: 35px; padding: 0 } .o { background: gold }</style>
  <table class="wall">${`<tr>${"<td></td>".repeat(12)}</tr>`.repeat(20)}</table>
  <script>
    const cells = document.querySelectorAll("td");
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -12, ArrowDown: 12 };
    let corner = 41;
    const paint = (name) => [0, 1, 12, 13].forEach((cell) => (cells[corner + cell].className = name));
    const move = (step) => { paint(""); corner = (corner + step + 216) % 216; paint("o"); };
    setInterval(() => move(12), 800);
    addEventListener("keydown", (event) => { event.preventDefault(); move(steps[event.code] ?? 0); });
  </script>`;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Five keys a second for six seconds: the main thread's milliseconds a second, and from a key to its cells. */
async function measure(page: Page) {
  const latencies = await page.evaluateHandle(() => {
    const latencies: number[] = [];
    let pressed: number | undefined;
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    new MutationObserver(() => {
      if (pressed) latencies.push(performance.now() - pressed);
      pressed = undefined;
    }).observe(document.querySelector("table.wall")!, { subtree: true, attributes: true });
    return latencies;
  });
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

test("moves", async ({ context, server }) => {
  const runs: Record<string, { cpu: number; latency: number }[]> = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of ["bare table", "classic", "window", "bubble"]) {
      const page = await context.newPage();
      if (name === "bare table") {
        await page.setContent(BARE_TABLE);
      } else {
        await context.request.patch(`${server.url}api/v1/settings`, { data: { theme: name } });
        await page.goto(`${server.url}?seed=${round}`);
        await page.waitForSelector(".game:is([data-state=ready], [data-state=paused])");
        await page.keyboard.press("r");
      }
      await sleep(1000);
      (runs[name] ??= []).push(await measure(page));
      await page.close();
    }
  }
  const of = (name: string, figure: "cpu" | "latency") => median(runs[name]!.map((run) => run[figure]));
  for (const name of Object.keys(runs)) {
    const [cpu, latency] = [of(name, "cpu") / of("bare table", "cpu"), of(name, "latency") / of("bare table", "latency")];
    console.log(`${name}: ${of(name, "cpu").toFixed(1)} ms/s of main thread (${cpu.toFixed(2)}×), ${of(name, "latency").toFixed(1)} ms from key to cells (${latency.toFixed(2)}×)`);
    expect.soft(cpu, `${name}: main thread against the bare table`).toBeLessThanOrEqual(1.5);
    expect.soft(latency, `${name}: key to cells against the bare table`).toBeLessThanOrEqual(1.5);
  }
});
