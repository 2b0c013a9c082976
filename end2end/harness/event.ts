// An event's page as a player uses it.

import { type Locator, type Page, request } from "@playwright/test";
import { Game } from "./game.ts";
import { brickfall, expect, type Server } from "./index.ts";

/** Runs `brickfall admin event` on a server's database, and returns what it prints. */
export async function adminEvent(server: Server, ...args: string[]): Promise<string> {
  return (await brickfall("admin", "event", ...args, "--database", server.database)).trim();
}

/** Starts an event of half an hour. `url` is its page, with the code if it is private. */
export async function createEvent(server: Server, mode: string, options: string[] = [], title = "Spring Cup"): Promise<{ id: string; url: string }> {
  const url = await adminEvent(server, "create", "--title", title, "--mode", mode, "--minutes", "30", "--base-url", server.url, ...options);
  return { id: url.split("/").at(-2) ?? "", url };
}

/** Names a new player and enters them, without a page. */
export async function enterByApi(server: Server, { id, code }: { id: string; code: string }, name: string): Promise<void> {
  const player = await request.newContext({ baseURL: `${server.url}api/v1/` });
  await expect(await player.patch("me", { data: { name } })).toBeOK();
  await expect(await player.post(`events/${id}/entry`, { data: { code } })).toBeOK();
  await player.dispose();
}

/** It names no words, so it holds in any language. */
export class Entrant {
  readonly game: Game;
  /** The start or result screen, whichever shows. */
  readonly screen: Locator;
  readonly playButton: Locator;
  readonly leaders: Locator;

  constructor(readonly page: Page) {
    this.game = new Game(page);
    this.screen = page.locator(".game .screen").filter({ visible: true });
    this.playButton = this.screen.locator("[data-control=start]");
    this.leaders = page.locator(".event-leaders tr");
  }

  /** Sends the entry form of the page that is open, with a name if the browser has none yet. */
  async apply(name?: string): Promise<void> {
    const form = this.page.locator(".event-entry");
    await expect(form.locator(".go")).toBeEnabled();
    if (name) await form.locator("[name=name]").fill(name);
    await form.locator(".go").click();
  }

  async enter(url: string, name?: string): Promise<void> {
    await this.page.goto(url);
    await this.apply(name);
    await expect(this.page.locator(".event-entry")).toBeHidden();
  }

  /** Starts an attempt, and drops so many bricks. A drop scores by its height, so only a frozen clock makes a tie. */
  async begin(bricks: number): Promise<void> {
    await this.playButton.click();
    await this.game.is("playing");
    await this.game.press(...Array<string>(bricks).fill("Space"));
  }

  /** Ends a game that is no race. */
  async end(): Promise<void> {
    await this.game.press("p", "e");
    await this.game.is("over");
  }

  /** Plays a whole attempt, and waits for its place. */
  async play(bricks: number): Promise<void> {
    await this.begin(bricks);
    await this.end();
    await expect(this.screen.locator(".own-place")).toBeVisible();
  }
}
