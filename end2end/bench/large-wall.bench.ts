// The dearest board there is, on a slow device.

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "../harness/index.ts";

interface TraceEvent { name: string; pid: number; tid: number; dur?: number }

test("large-wall", async ({ browser, context, page, server }) => {
  await context.request.patch(`${server.url}api/v1/settings`, { data: { theme: "bubble" } });
  await page.goto(`${server.url}play/custom/?cols=40&rows=40`);
  await page.waitForSelector(".game[data-state=ready]");
  await page.keyboard.press("Enter");
  // Drawing is what grows with a full wall, so all but the top six rows are filled from outside.
  await page.locator("table.wall td").evaluateAll((cells) => cells.slice(6 * 40).forEach((cell, index) => cell.setAttribute("class", "ijlostz"[index % 7]!)));
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await sleep(1500);

  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  for (let move = 0; move < 20; move++) {
    await page.keyboard.press(move % 4 < 2 ? "ArrowLeft" : "ArrowRight");
    await sleep(150);
  }
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === "EventDispatch")!;
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && pid === main.pid && tid === main.tid);
  const times = tasks.map(({ dur = 0 }) => dur / 1000).sort((a, b) => b - a);
  console.log(`40×40 in bubble, CPU slowed 4×: the longest task of 20 moves took ${times[0]!.toFixed(1)} ms, the tenth longest ${times[9]!.toFixed(1)} ms`);
  expect(times[0]).toBeLessThanOrEqual(16);
});
