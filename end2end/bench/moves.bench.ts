// What a move costs, beside the least that a table of cells can cost.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "../harness/index.ts";
import { measureMoves, median } from "./measure.ts";

const ROUNDS = 5;

/** A brick that moves and soft-drops as the game's does, over its projection. No rules, no page, no sound. */
const BARE_TABLE = `
  <style>
    table { border-spacing: 0; table-layout: fixed; background: #111 }
    td { width: 35px; height: 35px; padding: 0; box-shadow: inset -1px -1px #fff1 }
    .t { background: purple; box-shadow: inset 4px 4px #fff6, inset -4px -4px #0006 }
  </style>
  <table class="wall">${`<tr>${"<td></td>".repeat(12)}</tr>`.repeat(20)}</table>
  <table id="strip"><tr>${"<td class=t></td>".repeat(3)}</tr></table>
  <script>
    const cells = document.querySelectorAll("td");
    const turns = [[-12, -1, 0, 1], [-12, 0, 1, 12], [-1, 0, 1, 12], [-12, -1, 0, 12]];
    let [middle, turn, shown, timer] = [17, 0, [], 0];
    function move(step, turned = 0) {
      [middle, turn] = [12 + (middle + step + 204) % 216, (turn + turned) % 4];
      const covered = turns[turn].map((offset) => cells[middle + offset]);
      for (const cell of shown) if (!covered.includes(cell)) cell.className = "";
      for (const cell of covered) if (!shown.includes(cell)) cell.className = "t";
      shown = covered;
      strip.style.translate = 35 * (middle % 12 - 1) + "px";
    }
    const fallEvery = (time) => { clearInterval(timer); timer = setInterval(() => move(12), time); };
    fallEvery(800);
    addEventListener("keydown", (event) => {
      event.preventDefault();
      move({ ArrowLeft: -1, ArrowRight: 1, ArrowDown: 12 }[event.code] ?? 0, Number(event.code === "ArrowUp"));
      if (event.code === "ArrowDown") fallEvery(33);
    });
    addEventListener("keyup", (event) => event.code === "ArrowDown" && fallEvery(800));
  </script>`;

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
      (runs[name] ??= []).push(await measureMoves(page));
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
