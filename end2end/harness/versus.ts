// Matches for the match page to go on with.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "./programs.ts";
import { fragment, sample } from "./viewer.ts";

const takeOver = (moment: string) => `play/versus/${fragment(sample("matches/trio"))}&${moment}`;

/** In the last round of three seats, a hard drop here cancels four rows and sends one. */
export const BEFORE_AN_ATTACK = takeOver("round=3&seat=1&at=30562");
/** Four rows have just arrived for this seat. */
export const JUST_ATTACKED = takeOver("round=3&seat=2&at=7200");

/** Stores what an earlier release did: level 2 is beaten, and a bot of level 3 is 50 ms from losing its match. */
export async function withStoredMatch(page: Page, site: string): Promise<void> {
  const stored: Record<string, unknown> = JSON.parse(readFileSync(join(ROOT, "end2end/samples/match-1.json"), "utf8"));
  await page.goto(`${site}how-to-play/`);
  await page.evaluate(({ base, stored }) => {
    for (const [key, value] of Object.entries(stored)) localStorage[`brickfall:${base}:${key}`] = JSON.stringify(value);
  }, { base: new URL(site).pathname, stored });
}
