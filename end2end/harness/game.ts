// A play page as a player uses it, through the DOM contract and real input events.

import type { Locator, Page } from "@playwright/test";
import { test as base, expect } from "./index.ts";

/** Deals Z T L I in `classic`, and T I J S O L Z in `modern`. */
export const SEED = "?seed=524";

export type Settings = Record<string, unknown>;
export type State = "loading" | "ready" | "countdown" | "playing" | "paused" | "over";

/** The class of each cell of the wall, top row first. It runs in the page. */
export function readWall(): string[][] {
  const rows = document.querySelectorAll(".game table.wall > tbody > tr");
  return [...rows].map((row) => [...row.children].map((cell) => cell.className));
}

/** The columns and rows, from the top left, of the cells that have any of these classes. */
export function cellsOf(wall: string[][], ...classes: string[]): { x: number; y: number }[] {
  const has = (cell: string) => cell.split(" ").some((name) => classes.includes(name));
  return wall.flatMap((row, y) => row.flatMap((cell, x) => (has(cell) ? [{ x, y }] : [])));
}

export const isLocked = (cell: string) => cell !== "" && !/falling|ghost/.test(cell);

export class Game {
  readonly root: Locator;
  readonly result: Locator;
  readonly dialog: Locator;

  constructor(readonly page: Page) {
    this.root = page.locator(".game");
    this.result = page.locator(".game .result");
    this.dialog = page.getByRole("dialog", { name: "Settings" });
  }

  /** Loads a play page and waits for its wasm. `settings` are as if chosen on an earlier visit. */
  async open(url: string, settings?: Settings): Promise<void> {
    if (settings) {
      const key = `brickfall:${new URL(url).pathname.replace(/play\/\w+\/$/, "")}:settings`;
      const value = JSON.stringify({ settings: { version: 1, ...settings }, unsent: Object.keys(settings) });
      await this.page.addInitScript(({ key, value }) => (localStorage[key] ??= value), { key, value });
    }
    await this.page.goto(url);
    await expect(this.root).not.toHaveAttribute("data-state", "loading");
  }

  /** Opens a page and starts its game, which may be with a countdown. */
  async start(url: string, settings?: Settings): Promise<void> {
    await this.open(url, settings);
    await this.press("Enter");
    await expect(this.root).toHaveAttribute("data-state", /playing|countdown/);
  }

  async is(state: State): Promise<void> {
    await expect(this.root).toHaveAttribute("data-state", state);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Lets the frozen clock run. */
  async wait(milliseconds: number): Promise<void> {
    await this.page.clock.runFor(milliseconds);
  }

  /** Lets the outbox try again. A longer jump of the clock would also time that request out. */
  async waitForRetry(): Promise<void> {
    await this.wait(5000);
  }

  async hold(key: string, milliseconds: number): Promise<void> {
    await this.page.keyboard.down(key);
    await this.wait(milliseconds);
    await this.page.keyboard.up(key);
  }

  async topOut(): Promise<void> {
    for (let brick = 0; brick < 40 && (await this.root.getAttribute("data-state")) !== "over"; brick++) {
      await this.press("Space");
    }
    await this.is("over");
  }

  async end(): Promise<void> {
    await this.press("p");
    await this.button("End game").click();
    await this.is("over");
  }

  async giveName(name: string): Promise<void> {
    await this.page.locator("form.save-score input[name=name]").fill(name);
    await this.press("Enter");
    await expect(this.result).toContainText(`Saved as ${name}`);
  }

  /** Opens the settings at one of their groups. */
  async settings(group = "Look"): Promise<Locator> {
    if (!(await this.dialog.isVisible())) await this.page.getByRole("button", { name: "Settings" }).last().click();
    await expect(this.dialog).toBeVisible();
    const details = this.dialog.locator("details", { has: this.page.locator("summary", { hasText: group }) });
    if ((await details.getAttribute("open")) === null) await details.locator("summary").first().click();
    return details;
  }

  button(name: string): Locator {
    return this.root.getByRole("button", { name, exact: true }).last();
  }

  stat(name: string): Locator {
    return this.root.locator(`[data-stat=${name}]`);
  }

  wall(): Promise<string[][]> {
    return this.page.evaluate(readWall);
  }

  /** The falling brick's letter, its leftmost column and lowest row, and its outline row by row. */
  async brick(): Promise<{ letter: string; column: number; row: number; outline: string }> {
    const wall = await this.wall();
    const cells = cellsOf(wall, "falling");
    const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
    const [column, row] = [Math.min(...xs), Math.max(...ys)];
    const box = wall.slice(Math.min(...ys), row + 1).map((line) => line.slice(column, Math.max(...xs) + 1));
    const outline = box.map((line) => line.map((cell) => (cell.includes("falling") ? "#" : ".")).join("")).join("/");
    return { letter: wall[ys[0]]?.[xs[0]][0] ?? "", column, row, outline };
  }

  /** Waits until the falling brick is as described. */
  async hasBrick(expected: Partial<Awaited<ReturnType<Game["brick"]>>>): Promise<void> {
    await expect.poll(() => this.brick()).toMatchObject(expected);
  }

  async lockedCells(): Promise<number> {
    return (await this.wall()).flat().filter(isLocked).length;
  }
}

/** Stops the pages' clock, so that a game moves only by `Game.wait` however busy the machine is. */
export async function freezeClock(page: Page, at = Date.now()): Promise<void> {
  await page.clock.install({ time: at - 600_000 });
  await page.clock.pauseAt(at);
  // This clock numbers its timers from 10^12. A browser's handles are 32 bits, as the wasm's are.
  await page.context().addInitScript(() => {
    const [set, clear] = [window.setTimeout, window.clearTimeout];
    const handles: number[] = [];
    Object.assign(window, {
      setTimeout: (run: () => void, wait?: number) => handles.push(set(run, wait)),
      clearTimeout: (handle: number) => clear(handles[handle - 1]),
    });
  });
}

export const test = base.extend<{ game: Game; clock: "frozen" | "real" }>({
  clock: ["frozen", { option: true }],
  game: async ({ page, clock }, use) => {
    if (clock === "frozen") await freezeClock(page);
    await use(new Game(page));
  },
});

/** Whether the page has nothing to scroll to, in either direction. */
export function fitsWindow(page: Page): Promise<boolean> {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return scrollWidth <= clientWidth && scrollHeight <= clientHeight;
  });
}

export async function boxOf(locator: Locator): Promise<{ x: number; y: number; width: number; height: number }> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not shown`);
  return box;
}
