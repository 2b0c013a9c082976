// A room's page as a player uses it. The steps name no words, so they hold in any language.

import type { BrowserContext, BrowserContextOptions, Locator, Page } from "@playwright/test";
import { Game, readWall } from "./game.ts";
import { test as base, expect } from "./index.ts";
import { Proxy } from "./proxy.ts";

export class Guest extends Game {
  readonly room: Locator;
  code = "";

  constructor(page: Page) {
    super(page);
    this.room = page.locator(".room");
  }

  /** Creates a room, and goes into it. `home` is the front page in the player's language. */
  async create(site: string, home = site): Promise<string> {
    const created = await this.page.request.post(`${site}api/v1/rooms`);
    expect(created.status()).toBe(201);
    await this.enter(home, (await created.json()).code);
    return this.code;
  }

  async enter(home: string, code: string, fragment = ""): Promise<void> {
    this.code = code;
    await this.page.goto(`${home}play/room/${code}/${fragment}`);
    await expect(this.room).not.toHaveAttribute("data-stage", "outside");
  }

  async sees(stage: "outside" | "lobby" | "match" | "result"): Promise<void> {
    await expect(this.room).toHaveAttribute("data-stage", stage);
  }

  /** Waits until this player's keys act on a game. */
  async plays(): Promise<void> {
    await expect(this.page.locator('.arena:not(.is-following) .game[data-state="playing"]')).toBeVisible();
  }

  /** Drops bricks until this player is out of the round. */
  override async topOut(): Promise<void> {
    await this.plays();
    while (await this.page.locator('.arena:not(.is-following) .game[data-state="playing"]').count()) await this.press("Space");
  }

  /** The wall of a duel's rival, and the player's own, without the ghost. */
  async walls(): Promise<{ mine: string[][]; rival: string[][] }> {
    const rival = await this.page.locator(".rival table.wall tr").evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.className)));
    const mine = (await this.page.evaluate(readWall)).map((row) => row.map((cell) => (cell.includes("ghost") ? "" : cell)));
    return { mine, rival };
  }

  /** The owner makes it a match of one round, and of this game. */
  async chooseOneRound(game: "versus" | "sprint" | "dig" = "versus"): Promise<void> {
    const choices = (row: number) => this.page.locator(".owner-controls .setting").nth(row).locator("button");
    for (const choice of [choices(0).nth(["versus", "sprint", "dig"].indexOf(game)), choices(1).first()]) {
      await choice.click();
      await expect(choice).toHaveAttribute("aria-pressed", "true");
    }
  }

  /** Is the last to be ready, and waits for the countdown's end. */
  async begin(): Promise<void> {
    await this.page.locator(".lobby .ready").click();
    await this.plays();
  }
}

interface Fixtures {
  /** Opens another browser, with its own cookie and storage. Its console is checked as the first one's is. */
  guest: (device?: BrowserContextOptions) => Promise<Guest>;
  /** Puts a line with a round trip of 150 ms before a server. */
  slowLine: (site: string) => Promise<Proxy>;
}

export const test = base.extend<Fixtures>({
  guest: async ({ browser, server, slowLine, consoles }, use) => {
    // The pages go before what they are connected to.
    void [server, slowLine];
    const contexts: BrowserContext[] = [];
    await use(async (device) => {
      const context = await browser.newContext(device);
      contexts.push(context);
      consoles.watch(context);
      return new Guest(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  slowLine: async ({}, use) => {
    const proxies: Proxy[] = [];
    await use(async (site) => {
      const proxy = new Proxy(site, 150);
      proxies.push(proxy);
      await proxy.start();
      return proxy;
    });
    await Promise.all(proxies.map((proxy) => proxy.stop()));
  },
});
