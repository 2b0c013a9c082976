// Whose the keys are, and faults of the keyboard that players report in other games.

import type { Page } from "@playwright/test";
import { SEED, test } from "../../harness/game.ts";
import { expect, HOSTS } from "../../harness/index.ts";

/** A key press as another layout or an input method reports it. */
async function pressAs(page: Page, event: { code: string; key: string; windowsVirtualKeyCode?: number }) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"] as const) await session.send("Input.dispatchKeyEvent", { type, ...event });
}

/** Presses a key, and says whether the page kept it from the browser. */
async function isTaken(page: Page, key: string): Promise<boolean> {
  const last = await page.evaluateHandle(() => {
    const seen: { event?: Event } = {};
    addEventListener("keydown", (event) => (seen.event = event), true);
    return seen;
  });
  await page.keyboard.press(key);
  return last.evaluate(({ event }) => event!.defaultPrevented);
}

test("a key that is released in another window does not stay down", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  await page.keyboard.down("ArrowLeft");
  // A frame is another window: it takes the focus, and the key's release with it.
  await page.evaluate(() => document.body.appendChild(document.createElement("iframe")).contentWindow?.focus());
  await game.is("paused");
  await page.keyboard.up("ArrowLeft");
  await game.button("Resume").click();
  await game.wait(600);
  await game.is("playing");
  await game.hasBrick({ column: 3 });
});

test("the later direction wins, and the earlier one goes on after it", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  await page.keyboard.down("ArrowLeft");
  await game.wait(150);
  await game.hasBrick({ column: 2 });
  await game.hold("ArrowRight", 150 + 33);
  await game.hasBrick({ column: 5 });
  await game.wait(300);
  await game.hasBrick({ column: 0 });
});

test("a turn, a move and a drop in one millisecond all act, in order", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  for (const key of ["x", "ArrowRight", "Space"]) await page.keyboard.down(key);
  expect((await game.wall()).slice(-3).map((row) => row.slice(6, 8))).toEqual([["", "z"], ["z", "z"], ["z", ""]]);
});

test("five short taps are five moves, and the system's key repeat adds none", async ({ page, game, server }) => {
  await game.start(`${server.url}play/custom/${SEED}&rules=classic&cols=20`);
  await game.hasBrick({ column: 8 });
  for (let tap = 0; tap < 5; tap++) {
    await page.keyboard.down("ArrowLeft");
    // A key that is down already repeats.
    await game.hold("ArrowLeft", 2);
    await game.wait(58);
  }
  await game.wait(300);
  await game.hasBrick({ column: 3 });
});

for (const [outcome, settings, locked] of [["is ignored", {}, 4], ["acts without the guard", { drop_guard: false }, 8]] as const) {
  test(`a hard drop just after a brick locked by itself ${outcome}`, async ({ game, server }) => {
    await game.start(`${server.url}play/marathon/${SEED}`, { soft_drop: 0, ...settings });
    await game.press("ArrowDown");
    await game.wait(500 + 20);
    await game.press("Space");
    expect(await game.lockedCells()).toBe(locked);
    await game.wait(200);
    await game.press("Space");
    expect(await game.lockedCells()).toBe(locked + 4);
  });
}

test("the same physical keys work on AZERTY, with Caps Lock and with Chinese input", async ({ page, game, server }) => {
  await page.addInitScript(() => {
    const getLayoutMap = async () => new Map([["KeyZ", "w"], ["KeyX", "x"]]);
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap } });
  });
  await game.start(server.url + SEED);
  await expect(page.locator(".module .key-list")).toContainText(/Rotate left\s*W/);
  await game.press("Space", "ArrowDown");
  const presses = [
    [{ code: "KeyZ", key: "w" }, ".#/##/.#"],
    [{ code: "KeyW", key: "z" }, ".#/##/.#"],
    [{ code: "KeyZ", key: "Z" }, "###/.#."],
    [{ code: "KeyZ", key: "Process", windowsVirtualKeyCode: 229 }, "#./##/#."],
  ] as const;
  for (const [event, outline] of presses) {
    await pressAs(page, event);
    await game.hasBrick({ outline });
  }
});

test("the game's keys type in the name field, and Enter there does not restart", async ({ page, game, server }) => {
  await game.start(server.url);
  await game.end();
  const field = page.locator("form.save-score input[name=name]");
  await field.click();
  await page.keyboard.type("PR F tg");
  await expect(field).toHaveValue("PR F tg");
  await expect(page.locator("html")).not.toHaveAttribute("data-focus");
  await game.press("Enter");
  await expect(game.result).toContainText("Saved as PR F tg");
  await game.is("over");
});

test("the browser's shortcuts stay the browser's", async ({ page, game, server }) => {
  await game.start(`${server.url}play/marathon/${SEED}`);
  for (const shortcut of ["Control+r", "Meta+f", "Control+p", "Control+c", "Alt+ArrowLeft"]) {
    expect(await isTaken(page, shortcut), shortcut).toBe(false);
  }
  await game.is("playing");
  await game.hasBrick({ letter: "t", column: 3 });
  await expect(page.locator("html")).not.toHaveAttribute("data-focus");
});

test("in a game the keys neither scroll nor press a button, and Tab still works", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  for (const key of ["ArrowDown", "ArrowUp", "ArrowLeft", "Space"]) expect(await isTaken(page, key), key).toBe(true);
  await game.press("Tab");
  await expect(game.root.locator("button:focus")).toHaveCount(1);
  await game.button("Pause").focus();
  await game.press("Space", "Enter");
  await game.is("playing");
  expect(await game.lockedCells()).toBe(8);

  await game.press("p");
  expect(await isTaken(page, "ArrowDown"), "a paused game lets the page scroll").toBe(false);
  await game.button("End game").focus();
  await game.press("Space");
  await game.is("over");
});

test("the play keys do nothing for half a second after the end", async ({ page, game, server }) => {
  await game.start(server.url);
  await game.topOut();
  await game.wait(499);
  expect(await isTaken(page, "Space")).toBe(true);
  await game.wait(1);
  expect(await isTaken(page, "ArrowDown")).toBe(false);
  await game.is("over");
  await expect(page.locator("form.save-score input")).toHaveValue("");
});

test("in a long game R must be held, but not when paused", async ({ game, server }) => {
  await game.start(server.url + SEED);
  await game.press("Space");
  await game.hold("r", 100);
  await game.wait(1000);
  expect(await game.lockedCells()).toBe(4);
  await expect(game.root.locator(".announcement")).toHaveText("Hold to restart");
  await game.hold("r", 600);
  expect(await game.lockedCells()).toBe(0);
  await game.press("Space", "p", "r");
  await game.is("playing");
  expect(await game.lockedCells()).toBe(0);
});

test("a device that slept comes back paused, where it was", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  await page.clock.fastForward(600_000);
  await game.is("paused");
  await game.hasBrick({ letter: "z", row: 2 });
});

test("the numpad's arrows play while Num Lock is off", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  await pressAs(page, { code: "Numpad4", key: "ArrowLeft" });
  await pressAs(page, { code: "Numpad4", key: "4" });
  await game.hasBrick({ column: 3 });
});

test("Ctrl+Z and Cmd+Z undo in Zen", async ({ game, server }) => {
  await game.start(`${server.url}play/zen/${SEED}`);
  await game.press("Space", "Space", "Control+z");
  expect(await game.lockedCells()).toBe(4);
  await game.press("Meta+z");
  expect(await game.lockedCells()).toBe(0);
});

test("a key whose release is lost under Cmd does not stay down", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  await page.keyboard.down("ArrowLeft");
  await game.press("Meta");
  await game.wait(600);
  await game.hasBrick({ column: 3 });
  await pressAs(page, { code: "ArrowLeft", key: "ArrowLeft" });
  await game.hasBrick({ column: 2 });
});

test("a menu pauses the game, and no key resumes it behind a menu or the settings", async ({ page, game, server }) => {
  await page.setViewportSize({ width: 600, height: 800 });
  await game.start(server.url + SEED);
  await page.getByRole("button", { name: "Menu" }).click();
  await game.is("paused");
  await game.press("p", "Escape");
  await expect(page.locator(":popover-open")).toHaveCount(0);
  await game.is("paused");

  await game.settings();
  await game.dialog.locator(":focus").blur();
  await game.press("p", "Enter", "r");
  await game.is("paused");
});

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("once Enter is rebound, nothing names it or starts on it, even before the wasm", async ({ page, game, site }) => {
      const named = game.root.locator(".start [data-keys=start] kbd").filter({ visible: true });
      await game.open(site + SEED);
      const keyboard = await game.settings("Keyboard");
      for (const [action, key] of [["Hold", "Enter"], ["Start", "s"]]) {
        await keyboard.getByRole("button", { name: `Add to ${action}` }).click();
        await game.press(key);
      }
      await game.press("Escape");
      await expect(named).toHaveText(["S"]);

      let load = () => {};
      const wanted = new Promise<void>((resolve) => (load = resolve));
      await page.route("**/play_bg.wasm", (route) => wanted.then(() => route.continue()));
      await page.reload({ waitUntil: "domcontentloaded" });
      await game.is("loading");
      expect(await named.allTextContents()).not.toContain("Enter");
      await game.press("Enter");
      await expect(page.locator("html")).not.toHaveAttribute("data-start");
      await game.press("s");
      load();
      await game.is("playing");
    });
  });
}
