// An event's projector and its page of standings, as a room reads them.

import type { Locator, Page } from "@playwright/test";
import { expect } from "./index.ts";

/** It names no words, so it holds in any language. The page's browser must be a host's. */
export class Projector {
  readonly code: Locator;
  readonly clock: Locator;
  /** The first places while the event runs, and those behind the podium after it. */
  readonly rows: Locator;
  /** The names in the rows, from the top. */
  readonly names: Locator;
  readonly ranks: Locator;
  /** Shows while the server does not answer. */
  readonly reconnecting: Locator;

  constructor(readonly page: Page) {
    this.code = page.locator(".projector .code");
    this.clock = page.locator(".projector .clock");
    this.rows = page.locator(".projector .rows li");
    this.names = this.rows.locator("bdi");
    this.ranks = this.rows.locator(".rank");
    this.reconnecting = page.locator(".projector footer .warning");
  }

  /** `home` is the front page in some language. It waits until the page has asked the server once by itself. */
  async open(home: string, id: string): Promise<void> {
    await this.page.setViewportSize({ width: 1920, height: 1080 });
    await Promise.all([this.page.waitForResponse(/api\/v1\/events\/\w+\?/), this.page.goto(`${home}scores/event/${id}/projector/`)]);
  }

  /** The filled cells of a player's live wall. */
  cellsOf(name: string): Locator {
    return this.page.locator(".projector figure", { hasText: name }).locator(":is(.above, .wall) td:not([class=''])");
  }

  /** The names on the podium's step for a rank. */
  step(rank: number): Locator {
    return this.page.locator(`.podium > [data-rank="${rank}"] bdi`);
  }

  /** Waits for the podium, with these names on the steps of ranks 1, 2 and 3. */
  async hasPodium(...steps: string[][]): Promise<void> {
    for (const rank of [1, 2, 3]) await expect(this.step(rank)).toHaveText(steps[rank - 1] ?? []);
  }
}

/** The rows of the standings page that is open, each as its rank and name. */
export async function standingsOn(page: Page): Promise<string[]> {
  const read = (rows: Element[]) => rows.map((row) => [...row.querySelectorAll(".rank, .name")].map((cell) => cell.textContent).join(" "));
  return page.locator(".standings-page tbody tr").evaluateAll(read);
}
