// Rooms and the queue, as far as their lobbies go. The steps name no words, so they hold in any language.

import type { Locator, Page } from "@playwright/test";
import { expect } from "./index.ts";

/** Creates a room from the hub, and returns its code. `home` is a front page. */
export async function createRoom(page: Page, home: string): Promise<string> {
  await page.goto(`${home}play/room/`);
  await page.locator(".ways-in button.primary").click();
  await expect(page.locator(".members .me")).toBeVisible();
  return page.locator(".room-code").innerText();
}

export async function enterRoom(page: Page, home: string, code: string): Promise<void> {
  await page.goto(`${home}play/room/${code}/`);
  await expect(page.locator(".members .me")).toBeAttached();
}

export async function chooseName(page: Page, name: string): Promise<void> {
  await page.locator(".guest-name input").fill(name);
  await page.locator(".guest-name button").click();
}

/** A guest names themselves on the page of the queue, and is then in it. */
export async function joinQueue(page: Page, home: string, name: string): Promise<void> {
  await page.goto(`${home}play/room/quick/`);
  await chooseName(page, name);
  await expect(page.locator(".queue")).toHaveAttribute("data-queue", /looking|found/);
}

export const memberRow = (page: Page, name: string): Locator => page.locator(".members li", { hasText: name });
