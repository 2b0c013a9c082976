// Lessons and puzzles as a player meets them.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Game } from "./game.ts";
import { ROOT } from "./programs.ts";

/** The evening of the day after the last one in the sample's streak. */
export const DAY_AFTER_THE_SAMPLE = Date.parse("2026-12-30T20:00Z");

const TAPS: Record<string, string> = { "<": "ArrowLeft", ">": "ArrowRight", cw: "x", ccw: "z", hold: "c", drop: "Space" };
const HELD: Record<string, string> = { "<<": "ArrowLeft", ">>": "ArrowRight", v: "ArrowDown" };

/** The solution of each board of each lesson, as the course writes it. */
export async function lessonSolutions(): Promise<string[]> {
  const course = await readFile(join(ROOT, "app/src/model/learn/course.rs"), "utf8");
  return [...course.matchAll(/Board::new\(\S+ "\w+", "([^"]+)"/g)].map(([, keys]) => keys);
}

export async function playKeys(game: Game, solution: string): Promise<void> {
  for (const word of solution.split(" ")) await (word in HELD ? game.hold(HELD[word], 800) : game.press(TAPS[word]));
}

/** Gives a browser the stored sample of progress, unless it has its own. */
export async function withStoredProgress(page: Page): Promise<void> {
  const sample: Record<string, unknown> = JSON.parse(await readFile(join(ROOT, "end2end/samples/progress-1.json"), "utf8"));
  await page.addInitScript((sample) => {
    for (const [key, value] of Object.entries(sample)) localStorage[`brickfall:/:${key}`] ??= JSON.stringify(value);
  }, sample);
}

const NAMED: Record<string, string> = { Space: "Space", "←": "ArrowLeft", "→": "ArrowRight", "↓": "ArrowDown", "↑": "ArrowUp" };

/** Watches the solution, and then plays the keys that it named. */
export async function copySolution(game: Game): Promise<void> {
  const presses: { key: string; isHeld: boolean }[] = [];
  await game.press("e");
  // A press comes every 600 ms, and a held key takes longer.
  for (;;) {
    await game.wait(600);
    const { words, label } = await game.root.locator(".advice").evaluate((advice) => ({ words: advice.textContent, label: advice.querySelector("kbd")?.textContent }));
    if ((await game.root.getAttribute("data-state")) === "over") break;
    const isHeld = /all the way/i.test(words);
    if (label) presses.push({ key: NAMED[label] ?? label.toLowerCase(), isHeld });
    for (let moves = isHeld; moves; ) {
      const before = JSON.stringify(await game.wall()) + (await game.root.locator("table.above").innerHTML());
      await game.wait(45);
      moves = before !== JSON.stringify(await game.wall()) + (await game.root.locator("table.above").innerHTML());
    }
  }
  await game.press("Enter");
  for (const { key, isHeld } of presses) await (isHeld ? game.hold(key, 900) : game.press(key));
  await game.press("Space");
}
