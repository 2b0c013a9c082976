// The replay viewer as a visitor uses it, and replays for it to show.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { type Game, test as base } from "./game.ts";
import { expect } from "./index.ts";
import { ROOT } from "./programs.ts";

export const sample = (name: string) => readFileSync(join(ROOT, "engine/tests", `${name}.brickfall`));

/** 0:44.597 for 9,499 points. Bricks 23, 54 and 80 were dropped over holes. */
export const SPRINT = sample("samples/sprint");

/** Three rounds between "Mei <b>美</b>", a bot of level 4 and a person with no name. The bot wins the first, and Mei the others. */
export const TRIO = sample("matches/trio");
/** The first seat's game in its first round, as a file by itself. */
export const LONE_SEAT = TRIO.subarray(TRIO.indexOf("BRKF\x01"), TRIO.indexOf("\x7FEND") + 16);
/** Three rounds between Quiet Otter and a bot of level 5. */
export const DUEL = sample("samples/duel");

export const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "application/octet-stream" });

export const fragment = (replay: Buffer, name = "replay") => `#${name}=${replay.toString("base64url")}`;

export class Viewer {
  readonly seekBar: Locator;
  readonly findings: Locator;

  /** `game` reads the wall and the figures, which stand as they do on a play page. */
  constructor(
    readonly page: Page,
    readonly game: Game,
  ) {
    this.seekBar = page.getByRole("slider", { name: "Position" });
    this.findings = page.locator(".review li");
  }

  /** Opens a replay, paused at a moment of its clock. */
  async open(site: string, replay: Buffer, at = 0): Promise<void> {
    await this.page.goto(`${site}replay/${fragment(replay)}&at=${at}`);
    await expect(this.button("Play")).toBeVisible();
  }

  button(name: string): Locator {
    return this.page.locator("main").getByRole("button", { name, exact: true });
  }

  /** Seeks, and returns the wall there. */
  async seek(at: number): Promise<string[][]> {
    await this.seekBar.fill(String(at));
    return this.game.wall();
  }
}

export const test = base.extend<{ viewer: Viewer }>({
  viewer: ({ page, game }, use) => use(new Viewer(page, game)),
});
