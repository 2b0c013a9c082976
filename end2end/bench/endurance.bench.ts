// Memory and DOM nodes after a long evening.

import { expect, test } from "../harness/index.ts";

const KIB = 1024;

test("endurance", async ({ context, page, exported }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const made = await instantiate(...args);
      Object.assign(window, { memory: made.instance.exports.memory });
      return made;
    };
  });
  await page.goto(`${exported.url}play/zen/`);
  await page.waitForSelector(".game[data-state=ready]");
  const browser = await context.newCDPSession(page);

  /** Presses `keys` again and again, from inside the page since thousands of round trips would take minutes. */
  const play = (keys: string[], times: number) =>
    page.evaluate(async ([keys, times]) => {
      for (let time = 0; time < times; time++) {
        for (const code of keys) for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
        await new Promise((next) => setTimeout(next));
      }
    }, [keys, times] as const);
  const weigh = async (when: string) => {
    // Long enough for the last sounds to end.
    await page.waitForTimeout(2000);
    await browser.send("HeapProfiler.collectGarbage");
    const { nodes } = await browser.send("Memory.getDOMCounters");
    const heap = Math.round((await browser.send("Runtime.getHeapUsage")).usedSize / KIB);
    const [wasm, replay] = await page.evaluate(() => [Reflect.get(window, "memory").buffer.byteLength, JSON.stringify(localStorage).length]);
    console.log(`${when}: ${nodes} nodes, ${heap} KiB of script heap, ${wasm / KIB} KiB of wasm memory, ${Math.round(replay / KIB)} KiB stored`);
    return { nodes, bytes: heap * KIB + wasm, replay };
  };

  const restart = ["KeyP", "KeyR", "ArrowLeft", "Space"];
  await play(["Enter", ...restart], 20);
  await play(["ArrowLeft", "Space"], 300);
  const before = await weigh("after 20 restarts and 300 bricks");
  await play(restart, 200);
  await play(["ArrowLeft", "Space"], 10_000);
  const after = await weigh("after 200 more restarts and 10,000 bricks");
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  // The replay stands in memory several times over while it is being saved.
  expect((after.bytes - 8 * after.replay) / before.bytes).toBeLessThanOrEqual(1.1);
});
