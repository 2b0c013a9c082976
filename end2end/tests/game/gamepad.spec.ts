// Gamepads. No browser can emulate one, so `getGamepads` stands in for it.

import { test as base, SEED } from "../../harness/game.ts";
import { expect } from "../../harness/index.ts";

const [A, B, X, RIGHT_TRIGGER, BACK, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 7, 8, 9, 12, 13, 14, 15];

interface Pad {
  /** Plugs it in if need be, and leaves just these buttons down for long enough to be seen. */
  set(buttons: number[], stick?: [number, number]): Promise<void>;
  press(...buttons: number[]): Promise<void>;
  /** As a pad with no standard mapping, moves one of its axes to each value in turn. */
  move(axis: number, ...values: number[]): Promise<void>;
  unplug(): Promise<void>;
  /** How often the page has asked for pads. */
  polls(): Promise<number>;
}

const state = () => (window as unknown as { pad: { polls: number; pad: object | null } }).pad;

const test = base.extend<{ pad: Pad }>({
  pad: async ({ page, game }, use) => {
    await page.addInitScript(() => {
      const pad = { polls: 0, pad: null };
      Object.assign(window, { pad });
      navigator.getGamepads = () => (pad.polls++, [null, pad.pad, null, null]);
    });
    const report = async (pad: object | null) => {
      await (await page.evaluateHandle(state)).evaluate((state, pad) => {
        const changed = !state.pad !== !pad;
        state.pad = pad;
        if (changed) dispatchEvent(new Event(pad ? "gamepadconnected" : "gamepaddisconnected"));
      }, pad);
      await game.wait(20);
    };
    const set: Pad["set"] = (down, stick = [0, 0]) => {
      const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: down.includes(button) }));
      return report({ mapping: "standard", connected: true, buttons, axes: [...stick, 0, 0] });
    };
    await use({
      set,
      async press(...buttons) {
        for (const button of buttons) await set([button]).then(() => set([]));
      },
      async move(axis, ...values) {
        for (const value of values) {
          await report({ mapping: "", connected: true, buttons: [], axes: Array.from({ length: 10 }, (_, at) => (at === axis ? value : 0)) });
        }
      },
      unplug: () => report(null),
      polls: async () => (await page.evaluate(state)).polls,
    });
  },
});

test("a pad alone starts, plays, pauses and restarts", async ({ game, pad, server }) => {
  await game.open(server.url + SEED);
  await pad.press(START, LEFT, LEFT, RIGHT, DOWN);
  await game.hasBrick({ letter: "z", column: 3, row: 2 });
  await pad.press(UP, B);
  await game.hasBrick({ letter: "t", outline: "#./##/#." });
  await pad.press(A, START);
  await game.is("paused");
  await pad.press(START);
  await game.hasBrick({ outline: ".#./###" });
  await pad.press(START, BACK);
  await game.is("playing");
  expect(await game.lockedCells()).toBe(0);
});

test("the stick has a dead zone, and never hard-drops", async ({ game, pad, server }) => {
  await game.start(server.url + SEED);
  await pad.set([], [-0.3, 0.3]);
  await pad.set([], [0, -1]);
  await game.hasBrick({ letter: "z", column: 4, row: 1 });
  await pad.set([], [-0.9, 0.3]);
  await game.wait(300);
  await game.hasBrick({ column: 0, row: 1 });
});

test("rolling the d-pad from left through up-left does not hard-drop", async ({ game, pad, server }) => {
  await game.start(server.url + SEED);
  for (const buttons of [[LEFT], [LEFT, UP], [UP], []]) await pad.set(buttons);
  await game.hasBrick({ letter: "z", column: 3 });
});

test("unplugging pauses and releases, and only a connected pad is polled", async ({ game, pad, server }) => {
  const isPolled = async () => {
    const before = await pad.polls();
    await game.wait(100);
    return (await pad.polls()) > before;
  };
  await game.start(server.url + SEED);
  expect(await isPolled()).toBe(false);
  await pad.set([LEFT]);
  expect(await isPolled()).toBe(true);
  await pad.unplug();
  await game.is("paused");
  expect(await isPolled()).toBe(false);
  await game.press("p");
  await game.wait(400);
  await game.hasBrick({ column: 3 });
});

test("its buttons can be rebound", async ({ game, pad, server }) => {
  await game.open(server.url + SEED);
  await (await game.settings("Gamepad")).getByRole("button", { name: "Add to Hard drop" }).click();
  await pad.press(X);
  await expect(game.dialog).toContainText("X is now Hard drop");
  await game.press("Escape");
  await pad.press(START, X);
  expect(await game.lockedCells()).toBe(4);
});

test("a d-pad that reports as one axis plays", async ({ game, pad, server }) => {
  await game.start(server.url + SEED);
  await pad.move(9, 3.286, 0.714, 3.286, 0.714, 3.286, 0.143, 3.286);
  await game.hasBrick({ letter: "z", column: 2, row: 2 });
});

test("a pedal at rest moves nothing, and can be bound like a button", async ({ game, pad, server }) => {
  await game.start(server.url + SEED);
  await pad.move(0, -1);
  await game.wait(500);
  await game.hasBrick({ column: 4 });

  await (await game.settings("Gamepad")).getByRole("button", { name: "Add to Hard drop" }).click();
  await pad.move(0, -1, 1, -1);
  await expect(game.dialog).toContainText("Stick → is now Hard drop");
  await game.press("Escape", "p");
  await pad.move(0, 1, -1);
  expect(await game.lockedCells()).toBe(4);
});

test("a pad chooses a match, plays it and changes its target", async ({ page, game, pad, server }) => {
  await game.open(`${server.url}play/versus/`);
  await pad.press(RIGHT, UP, START);
  await game.is("countdown");
  await game.wait(1500);
  await pad.press(UP, RIGHT_TRIGGER);
  expect(await game.lockedCells()).toBe(4);
  await expect(page.locator(".rival .plate")).toHaveText([/Bot A Level 2/, /Bot B Level 2/]);
  await expect(page.getByRole("button", { name: "Target" })).toContainText("Attacker");
});
