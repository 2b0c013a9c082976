// The board editor as a visitor uses it, and boards for it.

import type { Locator, Page } from "@playwright/test";
import { boxOf } from "./game.ts";
import { expect } from "./index.ts";

/** A row of nine grey cells, with the bricks I, T and O. */
export const NINE_CELLS = "v115@bhI8KeAgWDAp+qBA";
/** A slot for a T-spin double, and then two rows with a gap of four by two. It has no bricks. */
export const TWO_PAGES = "v115@HhD8FeC8CeH8AeE8JeAgHHhDAIeC8DADeA8AeDAJeAAA";
/** That slot with an O and a T. */
export const SLOT = "#puzzle=1.t-spin-2.srs-plus..ot.xxxx-xxx3xxxx-xxxx1xxxxx.395c";

export class Editor {
  readonly canvas: Locator;
  readonly answer: Locator;

  constructor(readonly page: Page) {
    this.canvas = page.getByRole("application", { name: "Board" });
    this.answer = page.locator(".answer");
  }

  async open(site: string, fragment = ""): Promise<void> {
    await this.page.goto(`${site}play/editor/${fragment}`);
    await expect(this.canvas).toBeVisible();
  }

  button(name: string): Locator {
    return this.page.locator("main").getByRole("button", { name, exact: true });
  }

  /** The rows that hold anything, from the top, with a capital for the brick of a solution's step. */
  rows(): Promise<string[]> {
    return this.canvas.locator("table.wall tr").evaluateAll((rows) => {
      const letter = ({ className }: Element) => (className.includes("falling") ? className[0].toUpperCase() : className || ".");
      return rows.map((row) => [...row.children].map(letter).join("")).filter((row) => /\w/.test(row));
    });
  }

  async shows(...rows: string[]): Promise<void> {
    await expect(this.canvas).toBeVisible();
    await expect.poll(() => this.rows()).toEqual(rows);
  }

  /** The middle of a cell, counted from the left wall and from the floor. */
  async at(column: number, row: number): Promise<{ x: number; y: number }> {
    const { x, y, width, height } = await boxOf(this.canvas);
    return { x: x + ((column + 0.5) * width) / 10, y: y + height - ((row + 0.5) * width) / 10 };
  }

  async drag(from: [number, number], to = from): Promise<void> {
    const [start, end] = [await this.at(...from), await this.at(...to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up();
  }
}
