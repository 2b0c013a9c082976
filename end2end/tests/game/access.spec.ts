// Players who use a screen reader, forced colours, zoom, or no mouse.

import type { Page } from "@playwright/test";
import { boxOf, type Game, SEED, test } from "../../harness/game.ts";
import { expect, expectAccessible } from "../../harness/index.ts";

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`axe-core in ${colorScheme}`, () => {
    // It runs on the page's own timers.
    test.use({ colorScheme, clock: "real" });

    test("finds nothing in a game's screens, nor on the pages of its score", async ({ page, game, server }) => {
      test.slow();
      await game.open(server.url);
      await expectAccessible(page);
      await game.press("Enter");
      await game.is("playing");
      await game.press("Space", "p");
      await expectAccessible(page);
      await game.button("End game").click();
      await expect(game.result).toContainText("Saved");
      await expectAccessible(page);
      await game.giveName("Ada");
      for (const link of ["Scores", "Ada", "Watch"]) {
        await page.getByRole("link", { name: link, exact: true }).first().click();
        await expect(page.locator(".game")).toHaveCount(0);
        await page.waitForLoadState("networkidle");
        await expectAccessible(page);
      }
    });

    test("finds nothing in play, in the options or in the settings", async ({ page, game, server }) => {
      test.slow();
      await game.start(`${server.url}play/zen/?gravity=off`, { touch: "buttons" });
      await expectAccessible(page);
      await game.open(`${server.url}play/custom/?cols=99`);
      await expectAccessible(page);
      await game.settings();
      await game.dialog.locator("details").evaluateAll((groups) => groups.forEach((group) => group.setAttribute("open", "")));
      await expectAccessible(page);
    });
  });
}

test("a screen reader is spared the cells, and hears the state and the result", async ({ game, server }) => {
  const hears = (words: string | RegExp) => expect(game.root.getByRole("status").filter({ hasText: words })).toHaveCount(1);
  await game.start(server.url + SEED);
  await expect(game.root.getByRole("cell")).toHaveCount(0);
  await hears("Playing");
  await game.press("Space", "p");
  await hears("Paused");
  await game.button("End game").click();
  await hears(/Game over\s+36/);
});

test("the keyboard alone reaches the name form, with a visible focus", async ({ page, game, server }) => {
  await game.start(server.url);
  await game.press("p");
  const tabTo = async (name: string) => {
    for (let tab = 0; tab < 8; tab++) {
      await game.press("Tab");
      const focused = page.locator(":focus");
      await expect(focused).not.toHaveCSS("outline-style", "none");
      if ((await focused.ariaSnapshot()).includes(name)) return;
    }
    throw new Error(`Tab does not reach ${name}`);
  };
  await tabTo("End game");
  await game.press("Enter");
  await expect(page.getByRole("textbox")).toBeFocused();
  await expect(page.getByRole("textbox")).not.toHaveCSS("outline-style", "none");
  await game.wait(500);
  await page.keyboard.type("Ada\n");
  await expect(game.result).toContainText("Saved as Ada");
  await game.press("Enter");
  await game.is("playing");
});

/** Pictures of one cell of each brick, of the ghost and of the empty wall, all in one colour. */
async function cellsWithoutHue(page: Page, game: Game): Promise<string[]> {
  const cells = game.root.locator("table.wall tr:nth-child(10) td");
  const classes = [..."ijlostzu", "t ghost", ""];
  const pictures = [];
  for (const name of classes) {
    await cells.nth(3).evaluate((cell, name) => {
      cell.setAttribute("class", name);
      cell.style.cssText = "--hue: 0; --lightness: 50%";
    }, name);
    pictures.push((await page.screenshot({ clip: await boxOf(cells.nth(3)) })).toString("base64"));
  }
  return pictures;
}

test("with patterns no two bricks differ by colour alone, in any theme", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  expect(new Set(await cellsWithoutHue(page, game)).size, "without them all eight look alike").toBe(3);
  await (await game.settings()).getByLabel("Colour-blind patterns").check();
  await game.press("Escape", "p");
  for (const theme of ["classic", "window", "bubble"]) {
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    expect(new Set(await cellsWithoutHue(page, game)).size, theme).toBe(10);
    await game.press("t");
  }
});

test("in forced colours every brick, the ghost and the wall look different", async ({ page, game, server }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.start(server.url + SEED);
  expect(new Set(await cellsWithoutHue(page, game)).size).toBe(10);
});

test.describe("at 200% zoom", () => {
  test.use({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });

  test("the game, its result and the settings need no sideways scrolling", async ({ page, game, server }) => {
    const overflow = (selector: string) => page.locator(selector).evaluate((box) => box.scrollWidth - box.clientWidth);
    await game.start(server.url);
    await expect(game.root).toBeInViewport({ ratio: 1 });
    await game.end();
    await game.giveName("Ada");
    expect([await overflow("html"), await overflow(".result")]).toEqual([0, 0]);
    await game.settings("Keyboard");
    await expect(game.dialog).toBeInViewport({ ratio: 1 });
    expect(await overflow("#settings .groups")).toBe(0);
  });
});
