// An emulated phone, with the touch events of the browser's own input pipeline.

import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Locator } from "@playwright/test";
import { boxOf, test as base, type Game, SEED } from "../../harness/game.ts";
import { expect, expectAccessible } from "../../harness/index.ts";

interface Point {
  x: number;
  y: number;
}

interface Fingers {
  /** Sends every finger that is on the screen; for `touchEnd`, those that lift. */
  send(type: "touchStart" | "touchMove" | "touchEnd", ...points: (Point & { id?: number })[]): Promise<unknown>;
  /** One finger from the middle of the wall, by a number of cells, in a time on the game's clock. */
  stroke(right: number, down: number, milliseconds: number): Promise<void>;
}

async function middleOf(locator: Locator): Promise<Point> {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

const test = base.extend<{ fingers: Fingers }>({
  fingers: async ({ context, page, game }, use) => {
    const session = await context.newCDPSession(page);
    const send: Fingers["send"] = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const stroke: Fingers["stroke"] = async (right, down, milliseconds) => {
      const from = await middleOf(game.root.locator("table.wall"));
      const cell = (await boxOf(game.root.locator("table.wall td").first())).width;
      await send("touchStart", from);
      for (let step = 1; step <= 8; step++) {
        await game.wait(milliseconds / 8);
        await send("touchMove", { x: from.x + (right * cell * step) / 8, y: from.y + (down * cell * step) / 8 });
      }
      await send("touchEnd");
    };
    await use({ send, stroke });
  },
});

test.use({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });

async function startByTouch(game: Game, url: string, settings = {}) {
  await game.open(url, settings);
  await game.button("Play").tap();
  await expect(game.root).toHaveAttribute("data-state", /playing|countdown/);
}

test("touch controls come by themselves, with a hint", async ({ game, server }) => {
  await game.open(server.url + SEED);
  await expect(game.root.getByText("or press")).toBeHidden();
  await expect(game.button("Move left")).toBeVisible();
  await game.button("Play").tap();
  await expect(game.root.getByText("Flick down")).toBeVisible();
});

test("a drag moves cell by cell, a tap turns, and flicks drop and hold", async ({ game, fingers, server }) => {
  await startByTouch(game, `${server.url}play/zen/${SEED}&gravity=off`);
  await fingers.stroke(2.4, 0, 400);
  await game.hasBrick({ letter: "t", column: 5, row: 0 });
  await fingers.stroke(0, 3.4, 800);
  await game.hasBrick({ column: 5, row: 3 });

  for (const [cell, outline] of [[7, "#./##/#."], [2, ".#./###"], [2, ".#/##/.#"]] as const) {
    await game.root.locator("table.wall tr").nth(12).locator("td").nth(cell).tap();
    await game.hasBrick({ outline });
  }
  await fingers.stroke(0, -4, 80);
  await game.hasBrick({ letter: "i" });
  await expect(game.root.locator("table.hold td.t")).toHaveCount(4);
  await fingers.stroke(0.6, 5, 80);
  await expect.poll(async () => (await game.wall())[19].join()).toBe(",,,i,i,i,i,,,");
});

test("a sideways swipe with a downward drift does not drop", async ({ game, fingers, server }) => {
  await startByTouch(game, server.url + SEED);
  await fingers.stroke(-4.3, 1.8, 80);
  await game.hasBrick({ letter: "z", column: 0, row: 1 });
});

test("buttons take two fingers at once, and auto-shift", async ({ game, fingers, server }) => {
  await startByTouch(game, server.url + SEED);
  const left = { id: 1, ...(await middleOf(game.button("Move left"))) };
  const turn = { id: 2, ...(await middleOf(game.button("Rotate right"))) };
  await fingers.send("touchStart", left);
  await fingers.send("touchStart", left, turn);
  await game.hasBrick({ column: 4, outline: ".#/##/#." });
  await fingers.send("touchEnd", turn);
  await game.wait(150);
  await game.hasBrick({ column: 3 });
  await fingers.send("touchEnd");
  await game.wait(500);
  await game.hasBrick({ column: 3 });
  await game.button("Hard drop").tap();
  await game.hasBrick({ letter: "t" });
  expect(await game.lockedCells()).toBe(4);
});

test("the left-handed layout swaps the thumbs", async ({ game, server }) => {
  await game.open(server.url);
  const movesAreLeft = async () => (await middleOf(game.button("Move left"))).x < (await middleOf(game.button("Rotate right"))).x;
  expect(await movesAreLeft()).toBe(true);
  await (await game.settings("Touch")).getByLabel("Left-handed").check();
  await game.dialog.getByRole("button", { name: "Done" }).tap();
  expect(await movesAreLeft()).toBe(false);
});

test("a double tap, a long press and a pull neither zoom, select, open a menu nor scroll", async ({ page, game, fingers, server }) => {
  await startByTouch(game, server.url + SEED);
  const menus = await page.evaluateHandle(() => {
    const seen: Event[] = [];
    addEventListener("contextmenu", (event) => seen.push(event));
    return seen;
  });
  const view = () => page.evaluate(() => ({ zoom: visualViewport?.scale, scrollY, selected: String(getSelection()) }));
  const before = await view();
  for (const target of [game.button("Rotate right"), game.root.locator("table.wall"), game.stat("score")]) {
    const at = await middleOf(target);
    // The browser tells taps from presses by the real clock.
    for (const milliseconds of [0, 0, 1100]) {
      await fingers.send("touchStart", at);
      await setTimeout(milliseconds);
      await fingers.send("touchEnd");
    }
  }
  await fingers.stroke(0, 6, 800);
  await fingers.stroke(0, -6, 800);
  expect(await view()).toEqual(before);
  expect(await menus.evaluate((seen) => seen.filter((event) => !event.defaultPrevented).length)).toBe(0);

  // A tap straight after a quick stroke counts too.
  await game.button("Pause").tap();
  await game.is("paused");
  await fingers.stroke(0, -6, 800);
  await expect.poll(async () => (await view()).scrollY, "outside play the page scrolls").toBeGreaterThan(before.scrollY);
});

for (const mode of ["classic", "sprint", "marathon"]) {
  test(`everything of ${mode} fits each phone, also when it is turned in a game`, async ({ page, game, server }) => {
    await startByTouch(game, `${server.url}play/${mode}/`);
    await game.wait(1500);
    for (const [width, height] of [[320, 568], [568, 320], [390, 844], [844, 390]]) {
      await page.setViewportSize({ width, height });
      const parts = game.root.locator("table.wall, table.next, table.hold, [data-stat], button").filter({ visible: true });
      const outside = () =>
        parts.evaluateAll((all) => {
          const isInside = ({ left, top, right, bottom }: DOMRect) => left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
          return all.filter((part) => !isInside(part.getBoundingClientRect())).map((part) => part.outerHTML.slice(0, 60));
        });
      await expect.poll(outside, `at ${width}×${height}`).toEqual([]);
      expect(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([width, width]);
      await expect(game.button("Hard drop")).toBeVisible();
      await game.is("playing");
    }
  });
}

test("the game keeps clear of a notch and a home bar", async ({ context, page, game, server }) => {
  const session = await context.newCDPSession(page);
  const phones = [
    { width: 390, height: 844, insets: { left: 0, top: 47, right: 0, bottom: 34 } },
    { width: 844, height: 390, insets: { left: 47, top: 0, right: 47, bottom: 21 } },
  ];
  await page.addInitScript(() => Object.defineProperty(Element.prototype, "requestFullscreen", { value: undefined }));
  await startByTouch(game, `${server.url}play/marathon/`);
  for (const { width, height, insets } of phones) {
    await page.setViewportSize({ width, height });
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    for (const button of ["Full screen", "Exit full screen"]) {
      await game.button(button).tap();
      await expect(game.button(button)).toHaveCount(0);
      const box = await boxOf(game.root);
      const [right, bottom] = [width - box.x - box.width, height - box.y - box.height];
      const margins = [box.x - insets.left, box.y - insets.top, right - insets.right, bottom - insets.bottom];
      expect(Math.min(...margins), `${margins} at ${width}×${height} after ${button}`).toBeGreaterThanOrEqual(0);
    }
  }
});

test("every button has a label, and hard drop is far from left and right for either hand", async ({ page, game, server }) => {
  await game.open(`${server.url}play/marathon/`);
  await expect(game.root.locator(".pad button")).toHaveText(["Hold", "Soft drop", "Left", "Right", "180°", "Hard drop", "Rotate", "Rotate"]);
  for (const isLeftHanded of [true, false]) {
    await (await game.settings("Touch")).getByLabel("Left-handed").setChecked(isLeftHanded);
    await game.press("Escape");
    for (const [width, height] of [[320, 568], [844, 390]]) {
      await page.setViewportSize({ width, height });
      const [drop, ...moves] = await Promise.all(["Hard drop", "Move left", "Move right"].map((name) => middleOf(game.button(name))));
      for (const move of moves) expect(Math.abs(move.x - drop.x)).toBeGreaterThan(width * 0.4);
    }
  }
});

test("buttons are moved and resized by finger or key, for one way of holding the phone, and reset", async ({ page, game, fingers, server }) => {
  const sheet = page.getByRole("dialog", { name: "Move and resize the buttons" });
  const handle = (name: string) => sheet.getByRole("button", { name });
  const arrange = async () => (await game.settings("Touch")).getByRole("button", { name: "Move and resize" }).tap();
  await startByTouch(game, server.url + SEED);
  const usual = await boxOf(game.button("Move left"));

  await arrange();
  const [from, small] = [await middleOf(handle("Hard drop")), await boxOf(handle("Hard drop"))];
  await fingers.send("touchStart", from);
  await fingers.send("touchMove", { x: from.x - 39, y: from.y - 211 });
  await fingers.send("touchEnd");
  await sheet.getByLabel("Size: Hard drop").fill("150");
  await expect.poll(() => middleOf(handle("Hard drop"))).toEqual({ x: expect.closeTo(from.x - 39, 0), y: expect.closeTo(from.y - 211, 0) });
  expect((await boxOf(handle("Hard drop"))).width).toBeCloseTo(small.width * 1.5, 0);

  const left = await middleOf(handle("Move left"));
  await handle("Move left").focus();
  await game.press("ArrowUp", "ArrowUp", "-");
  expect((await middleOf(handle("Move left"))).y).toBeCloseTo(left.y - 0.02 * 844, 0);
  const placed = [await boxOf(handle("Hard drop")), await boxOf(handle("Move left"))];

  await page.reload();
  await game.button("Resume").tap();
  expect([await boxOf(game.button("Hard drop")), await boxOf(game.button("Move left"))]).toEqual(placed);
  const [frame, lowest] = [await boxOf(game.root), await boxOf(game.button("Move right"))];
  expect(lowest.y + lowest.height, "no button lies over a module").toBeLessThan(frame.y + frame.height + 8);
  await game.button("Hard drop").tap();
  expect(await game.lockedCells()).toBe(4);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(game.button("Hard drop")).toHaveCSS("position", "static");
  await page.setViewportSize({ width: 390, height: 844 });

  await arrange();
  await handle("Reset").tap();
  await handle("Done").tap();
  await game.dialog.getByRole("button", { name: "Done" }).tap();
  expect(await boxOf(game.button("Move left"))).toMatchObject({ x: usual.x, width: usual.width });
});

test("every figure at once stays above the wall and the queue", async ({ page, game, server }) => {
  const all = { show_time: "on", show_pps: "on", show_kpp: "on", show_finesse: true, show_bricks: true, show_combo: true, show_back_to_back: true };
  await game.open(`${server.url}play/marathon/`, all);
  await expect(game.stat("back_to_back")).toBeVisible();
  await expect(game.stat("faults")).toBeHidden();
  for (const [width, height] of [[390, 844], [320, 568]]) {
    await page.setViewportSize({ width, height });
    const [last, hold] = [await boxOf(game.stat("back_to_back")), await boxOf(game.root.locator(".hold-tray"))];
    expect(last.y + last.height).toBeLessThanOrEqual(hold.y);
  }
});

test("a stored file with the places of buttons is imported whole", async ({ game, server }) => {
  await game.open(server.url + SEED);
  await (await game.settings("Export")).locator("input[type=file]").setInputFiles(join(import.meta.dirname, "../../samples/settings-1-buttons.json"));
  await expect(game.dialog).toContainText("Imported");
  await game.press("Escape", "Enter");
  await game.is("playing");
  expect(await middleOf(game.button("Hard drop"))).toEqual({ x: expect.closeTo(312, 0), y: expect.closeTo(422, 0) });
});

test.describe("on the real clock, which axe needs", () => {
  test.use({ clock: "real" });

  test("the sheet for placing buttons is accessible", async ({ page, game, server }) => {
    await game.open(server.url);
    await (await game.settings("Touch")).getByRole("button", { name: "Move and resize" }).tap();
    await expect(page.getByLabel("Size: Hold")).toBeVisible();
    await expectAccessible(page);
  });
});
