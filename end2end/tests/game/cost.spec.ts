// What a game costs the browser: bytes, shifts, DOM writes, layouts and wake-ups. These are counts, not times.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { SEED, test } from "../../harness/game.ts";
import { expect } from "../../harness/index.ts";

const BUDGET = 245_000;
const MOVES = ["ArrowLeft", "x", "ArrowRight", "ArrowRight", "z", "ArrowLeft"];

test.describe("on the real clock", () => {
  // The stopped one has no resource timings.
  test.use({ clock: "real" });

  test("the play page is playable within its budget of bytes", async ({ page, game, server }) => {
    test.skip(!process.env.BRICKFALL_RELEASE_ASSETS, "the budget is for a release's assets, which scripts/test builds");
    for (const path of ["", "play/sprint/"]) {
      await game.open(server.url + path);
      const files = await page.evaluate(() => {
        const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
        return (entries as PerformanceResourceTiming[]).map(({ name, encodedBodySize }) => ({ name, encodedBodySize }));
      });
      const bytes = files.reduce((sum, file) => sum + file.encodedBodySize, 0);
      console.log(`/${path} needs ${bytes} bytes`);
      expect(files.filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(1);
      expect(bytes, JSON.stringify(files)).toBeLessThanOrEqual(BUDGET);
    }
  });

  for (const viewport of [{ width: 1280, height: 900 }, { width: 390, height: 844 }]) {
    test(`nothing jumps while a page that is ${viewport.width} wide trickles in and wakes`, async ({ page, game, server }) => {
      const slowHost = createServer(async (request, response) => {
        const answer = await fetch(new URL(request.url!, server.url));
        const body = Buffer.from(await answer.arrayBuffer());
        response.writeHead(answer.status, { "content-type": answer.headers.get("content-type") ?? "" });
        const piece = request.url === `/${SEED}` ? 4000 : body.length;
        for (let sent = 0; sent < body.length; sent += piece) await sleep(40, response.write(body.subarray(sent, sent + piece)));
        response.end();
      });
      await once(slowHost.listen(0, "127.0.0.1"), "listening");
      await page.setViewportSize(viewport);
      await game.open(`http://127.0.0.1:${(slowHost.address() as AddressInfo).port}/${SEED}`);
      const shifted = await page.evaluate(async () => {
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const shifts = new PerformanceObserver(() => {});
        shifts.observe({ type: "layout-shift", buffered: true });
        return shifts.takeRecords().flatMap((shift) => Reflect.get(shift, "sources").map(({ node }: { node?: Element }) => node?.outerHTML?.slice(0, 80)));
      });
      await page.close();
      slowHost.close();
      expect(shifted).toEqual([]);
    });
  }
});

for (const mode of ["classic", "marathon"]) {
  test(`a move in ${mode} writes only the cells that differ, and needs no layout`, async ({ context, page, game, server }) => {
    await game.start(`${server.url}play/${mode}/${SEED}`);
    // The first use of a key also fades its lesson.
    await game.press("ArrowDown", "ArrowDown", "ArrowRight", "ArrowLeft", "x", "z");
    const writes = await page.evaluateHandle(() => {
      const writes: string[] = [];
      const describe = ({ type, target, attributeName, oldValue }: MutationRecord) => {
        if (target instanceof HTMLTableCellElement) return oldValue === target.className ? "same cell" : "cell";
        return `${type} ${attributeName} of ${target instanceof Element ? target.className : target.parentElement?.outerHTML}`;
      };
      const observer = new MutationObserver((records) => writes.push(...records.map(describe)));
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributeOldValue: true });
      return writes;
    });
    const session = await context.newCDPSession(page);
    await session.send("Performance.enable");
    const layouts = async () => {
      // Any layout that is owed happens now.
      await page.evaluate(() => document.body.offsetHeight);
      return (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount")?.value;
    };
    const classes = () => page.locator(".game td").evaluateAll((cells) => cells.map((cell) => cell.className));

    const layoutsBefore = await layouts();
    for (const key of MOVES) {
      const before = await classes();
      await game.press(key);
      const changed = (await classes()).filter((name, cell) => name !== before[cell]);
      expect(changed.length).toBeGreaterThan(0);
      const written = await writes.evaluate((writes) => writes.splice(0));
      expect(written.filter((write) => write !== "attributes style of projection")).toEqual(changed.map(() => "cell"));
      expect(await layouts()).toBe(layoutsBefore);
    }

    await game.press("Space", "c", "Space");
    expect((await writes.jsonValue()).filter((write) => write.startsWith("childList")), "nodes that came or went").toEqual([]);
  });
}

/** Counts the callbacks of timers and animation frames that have run. */
async function countWakeUps(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"] as const) {
      const schedule: (run: () => void, wait?: number) => number = window[name].bind(window);
      const counted = (run: () => void) => () => (sessionStorage.wakeUps = Number(sessionStorage.wakeUps ?? 0) + 1) && run();
      Reflect.set(window, name, (run: () => void, wait?: number) => schedule(counted(run), wait));
    }
  });
  return () => page.evaluate(() => Number(sessionStorage.wakeUps ?? 0));
}

test("the page sleeps between a game's timers, and entirely without a game", async ({ page, game, server }) => {
  const total = await countWakeUps(page);
  const wakeUpsIn = async (milliseconds: number) => {
    const before = await total();
    await game.wait(milliseconds);
    return (await total()) - before;
  };
  await game.open(server.url + SEED);
  expect(await wakeUpsIn(600_000), "before the start").toBe(0);
  await game.press("Enter");
  expect(await wakeUpsIn(8000), "in ten rows of fall").toBe(10);
  await game.press("p");
  expect(await wakeUpsIn(600_000), "paused").toBe(0);
  await game.button("End game").click();
  await game.wait(1000);
  expect(await wakeUpsIn(600_000), "after the end").toBe(0);
});
