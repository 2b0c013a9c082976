// A room of fifty with the CPU slowed fourfold: from a key to its cells, over the same in a solo game, and the bytes
// that the page receives.

import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { joinCrowd } from "../harness/crowd.ts";
import { expect } from "../harness/index.ts";
import { test } from "../harness/room.ts";
import { measureMoves, median } from "./measure.ts";

const ROUNDS = 5;

async function measureSlowed(page: Page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // The last of the crowd begins two seconds after the first.
  await sleep(2500);
  return measureMoves(page, ".game table.wall");
}

test("room", async ({ guest, server }) => {
  const [alone, crowded, rates]: number[][] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const solo = await guest();
    await solo.start(`${server.url}play/marathon/?seed=${round}`);
    await solo.is("playing");
    alone.push((await measureSlowed(solo.page)).latency);
    await solo.page.close();

    const [me, received] = [await guest(), [] as { at: number; bytes: number }[]];
    me.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => received.push({ at: performance.now(), bytes: Buffer.byteLength(payload) })));
    await joinCrowd(server.url, await me.create(server.url), 49, 3);
    await me.begin();
    crowded.push((await measureSlowed(me.page)).latency);
    rates.push(received.filter(({ at }) => at > performance.now() - 6000).reduce((sum, { bytes }) => sum + bytes, 0) / 6000);
    await expect(me.page.locator(".scoreboard .score"), "a knock-out in the middle of the keys").toHaveText("50/50");
    await me.page.close();
    // The crowd goes with its server.
    await server.stop();
    await server.start();
  }
  const [solo, room, rate] = [median(alone), median(crowded), Math.max(...rates)];
  console.log(`key to cells: ${solo.toFixed(2)} ms alone, ${room.toFixed(2)} ms in a room of 50 (${(room / solo).toFixed(2)}×); ${rate.toFixed(1)} KB/s received`);
  expect(room / solo).toBeLessThanOrEqual(1.5);
  expect(rate).toBeLessThanOrEqual(20);
});
