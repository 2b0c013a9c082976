// Firefox as a player uses it. Playwright drives only its own build, so this goes by WebDriver BiDi.

import { type KeyInput, launch, type Page } from "puppeteer-core";
import type { State } from "./game.ts";
import { expect } from "./index.ts";
import { findFirefox } from "./programs.ts";
import { test as base } from "./room.ts";

export class Firefox {
  constructor(readonly page: Page) {}

  async open(url: string, state?: State): Promise<void> {
    await this.page.goto(url);
    if (state) await this.is(state);
  }

  async is(state: State): Promise<void> {
    await this.shows(`.game[data-state=${state}]`);
  }

  async shows(selector: string): Promise<void> {
    await this.page.waitForSelector(selector, { visible: true });
  }

  async says(selector: string, words: RegExp): Promise<void> {
    await expect.poll(() => this.text(selector)).toMatch(words);
  }

  text(selector: string): Promise<string> {
    return this.page.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  }

  /** A button that has just appeared takes no click at first. */
  async click(selector: string): Promise<void> {
    await this.shows(selector);
    await expect.poll(() => this.page.$eval(selector, (element) => getComputedStyle(element).pointerEvents)).not.toBe("none");
    await this.page.locator(selector).click();
  }

  async press(...keys: KeyInput[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Drops bricks until this player's game or round is over. */
  async topOut(): Promise<void> {
    await this.is("playing");
    while (await this.page.$(".game[data-state=playing]:not(:has([data-fate=out]))")) await this.press(" ");
  }
}

export const test = base.extend<{ firefox: Firefox }>({
  /** Any error or warning in its console fails the test. */
  firefox: async ({ server }, use) => {
    // The page goes before the server.
    void server;
    const browser = await launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 });
    const [page, complaints] = [await browser.newPage(), [] as string[]];
    page.on("pageerror", (error) => complaints.push(String(error)));
    page.on("console", (message) => ["error", "warn"].includes(message.type()) && complaints.push(message.text()));
    await page.setViewport({ width: 1280, height: 720 });
    await use(new Firefox(page));
    await browser.close();
    expect(complaints).toEqual([]);
  },
});
