// Effects, sound and vibration.

import type { Page } from "@playwright/test";
import { placeBrick } from "../../harness/bot.ts";
import { isLocked, SEED, test } from "../../harness/game.ts";
import { expect } from "../../harness/index.ts";

/** Counts the calls of a method of the browser's, which still does its work. */
async function countCalls(page: Page, type: "OscillatorNode" | "AudioParam" | "Navigator", method: string): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(({ type, method }) => {
    const counter = { calls: 0 };
    const { prototype } = window[type];
    const apply = (...call: Parameters<typeof Reflect.apply>) => (counter.calls++, Reflect.apply(...call));
    Reflect.set(prototype, method, new Proxy(Reflect.get(prototype, method), { apply }));
    return counter;
  }, { type, method });
  return () => counter.evaluate(({ calls }) => calls);
}

for (const [reducedMotion, expected] of [["no-preference", ["trail", "flash", "sweep", "well", "burst", "glow"]], ["reduce", []]] as const) {
  test(`with the motion preference ${reducedMotion}, a drop, a lock and a clear show ${expected.length} effects`, async ({ page, game, server }) => {
    await page.emulateMedia({ reducedMotion });
    // This seed deals an I first, which fills a row.
    await game.start(`${server.url}play/custom/?cols=4&seed=2`);
    const effects = await game.root.locator(".well").evaluateHandle((well) => {
      const seen = new Set<string>();
      addEventListener("keydown", () => well.getAnimations({ subtree: true }).forEach(({ effect }) => seen.add((effect as KeyframeEffect).target!.className)));
      return seen;
    });
    await game.press("Space");
    await game.hasBrick({ letter: "o" });
    await game.press("Space");
    expect((await effects.evaluate((seen) => [...seen])).sort()).toEqual([...expected].sort());
  });
}

test("sounds are synthesised until they are muted, and vibration is optional", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  const [notes, shakes] = [await countCalls(page, "OscillatorNode", "start"), await countCalls(page, "Navigator", "vibrate")];
  await game.press("Space");
  const played = await notes();
  expect([played > 0, await shakes()]).toEqual([true, 0]);

  await (await game.settings("Sound")).getByLabel("Mute").check();
  await (await game.settings("Touch")).getByLabel("Vibration").check();
  await game.press("Escape", "p", "Space");
  expect([await notes(), await shakes()]).toEqual([played, 1]);
});

test("every move sounds, and all through one oscillator", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  const [voices, glides] = [await countCalls(page, "OscillatorNode", "start"), await countCalls(page, "AudioParam", "setTargetAtTime")];
  await game.press("ArrowLeft", "x", "ArrowRight");
  // One glide for a note's pitch, and one for its loudness.
  expect([await voices(), await glides()]).toEqual([1, 6]);
});

test("a stack near the top shows as danger, unless motion is reduced", async ({ page, game, server }) => {
  const wall = game.root.locator("table.wall");
  await game.start(server.url + SEED);
  await game.press(...Array<string>(6).fill("Space"));
  await expect(wall).toHaveCSS("box-shadow", "none");
  while (!(await game.wall())[3].some(isLocked)) await game.press("Space");
  await expect(wall).not.toHaveCSS("box-shadow", "none");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(wall).toHaveCSS("box-shadow", "none");
});

test("a new level is announced, with a glow", async ({ game, server }) => {
  await game.start(`${server.url}play/custom/${SEED}&rules=classic&cols=6`);
  while (Number(await game.stat("lines").textContent()) < 10) await placeBrick(game);
  await expect(game.stat("level")).toHaveText("2");
  await expect(game.root.locator(".announcement")).toHaveText("Level 2");
  await expect(game.root.locator(".glow")).not.toHaveCSS("animation-name", "none");
});

/** Notes the sound device that a page opens. Call it before the page loads. */
async function watchDevice(page: Page) {
  await page.addInitScript(() => {
    window.AudioContext = new Proxy(AudioContext, { construct: (type) => Object.assign(window, { device: new type() }).device });
  });
  return {
    state: () => page.evaluate(() => Reflect.get(window, "device")?.state),
    suspend: () => page.evaluate(() => Reflect.get(window, "device").suspend()),
  };
}

test("sound that the system has suspended comes back with the next move", async ({ page, game, server }) => {
  const { state, suspend } = await watchDevice(page);
  await game.start(server.url + SEED);
  await expect.poll(state).toBe("running");
  await suspend();
  await game.press("ArrowLeft");
  await expect.poll(state).toBe("running");
});

test("a stack that comes near the top sounds one warning", async ({ page, game, server }) => {
  const { state } = await watchDevice(page);
  await game.start(server.url + SEED);
  const voices = await countCalls(page, "OscillatorNode", "start");
  await expect.poll(state).toBe("running");
  let drops = 0;
  for (; !(await game.root.getAttribute("class"))?.includes("in-danger"); drops++) await game.press("Space");
  expect(await voices()).toBe(drops + 4);
  await game.press("Space");
  expect(await voices()).toBe(drops + 5);
});

test("music is loaded once it is chosen, plays without a timer, and stops while paused", async ({ page, game, server }) => {
  const loaded: string[] = [];
  page.on("request", (request) => request.url().includes("music") && loaded.push(request.url()));
  const { state } = await watchDevice(page);
  await game.start(server.url + SEED, { volume: 0 });
  const notes = await countCalls(page, "AudioParam", "setValueAtTime");
  await (await game.settings("Sound")).getByLabel("Plays while a game runs").check();
  await game.press("Escape");
  expect([loaded, await state()]).toEqual([[], undefined]);

  await game.press("p");
  // It gets to its third bar of 13 notes, though the page's clock stands still.
  await expect.poll(notes).toBeGreaterThan(2 * 13);
  await game.press("p");
  await expect.poll(state).toBe("suspended");
  await game.press("p");
  await expect.poll(state).toBe("running");
  expect(loaded).toHaveLength(1);
});

test("a perfect clear names itself, kicks the wall and bursts, unless effects are off", async ({ game, server }) => {
  await game.start(`${server.url}play/custom/?cols=4&seed=2`);
  await game.press("Space");
  await expect(game.root.locator(".announcement")).toHaveText("Perfect clear");
  const moving = [".well", ".burst"].map((part) => game.root.locator(part));
  for (const part of moving) await expect(part).not.toHaveCSS("animation-name", "none");
  await (await game.settings()).getByLabel("Effects").uncheck();
  for (const part of moving) await expect(part).toHaveCSS("animation-name", "none");
});

test("however fast bricks lock, the wall flashes at most three times a second", async ({ game, server }) => {
  await game.start(server.url + SEED);
  const runs: (string | null)[] = [];
  for (let brick = 0; brick < 8; brick++) {
    await game.press("Space");
    runs.push(await game.root.locator(".flash").getAttribute("data-run"));
    await game.wait(260);
  }
  // Locks take two of the three, and leave one for a clear.
  expect(runs.join("")).toBe("abbbabbb");
});
