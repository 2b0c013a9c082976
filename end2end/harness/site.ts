// The little play that the tests of sites need.

import { expect, type Page } from "@playwright/test";

export async function openGame(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await expect(page.locator(".game")).toHaveAttribute("data-state", "ready");
}

/** Starts a game and lands its first brick. */
export async function dropOne(page: Page): Promise<void> {
  await page.keyboard.press("Enter");
  await expect(page.locator(".game")).toHaveAttribute("data-state", "playing");
  await page.keyboard.press("Space");
  await expect(page.locator("table.wall tr:last-child td[class]:not([class='']):not(.ghost)")).not.toHaveCount(0);
}
