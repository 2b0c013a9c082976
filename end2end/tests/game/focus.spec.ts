// Focus mode, which players know as Full screen.

import type { Page } from "@playwright/test";
import { boxOf, fitsWindow, SEED, test } from "../../harness/game.ts";
import { expect, HOSTS } from "../../harness/index.ts";

const isFullScreen = (page: Page) => page.evaluate(() => document.fullscreenElement !== null);

async function expectFocusMode(page: Page, on: boolean) {
  await expect(page.locator("html[data-focus]")).toHaveCount(on ? 1 : 0);
  await expect(page.locator(".site-header")).toBeVisible({ visible: !on });
  await expect.poll(async () => (await page.locator(".module:visible").count()) === 0).toBe(on);
}

const withoutTheApi = (page: Page) =>
  page.addInitScript(() => Object.defineProperty(Element.prototype, "requestFullscreen", { value: undefined }));

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("it comes and goes by key, button and browser without disturbing a game", async ({ page, game, site }) => {
      await game.start(site + SEED);
      await game.press("Space", "ArrowLeft");
      const [wall, usual] = [await game.wall(), await boxOf(game.root)];
      const ways = [
        [() => game.press("f"), () => game.press("f")],
        [() => game.button("Full screen").click(), () => game.button("Exit full screen").click()],
        [() => game.press("f"), () => game.press("Escape")],
        // Some browsers pass on the Esc that ended their full screen.
        [() => game.press("f"), () => page.evaluate(() => document.exitFullscreen()).then(() => expectFocusMode(page, false)).then(() => game.press("Escape"))],
      ];
      for (const [enter, leave] of ways) {
        await enter();
        await expectFocusMode(page, true);
        await expect.poll(() => isFullScreen(page)).toBe(true);
        expect((await boxOf(game.root)).height).toBeGreaterThan(usual.height);
        await leave();
        await expectFocusMode(page, false);
        await expect.poll(() => isFullScreen(page)).toBe(false);
        await game.is("playing");
        expect(await game.wall()).toEqual(wall);
      }
    });
  });
}

test("without the Fullscreen API it still works, and fits any window", async ({ page, game, server }) => {
  await withoutTheApi(page);
  for (const path of ["", "play/sprint/", "play/custom/?cols=40&rows=40", "play/custom/?cols=40&rows=4"]) {
    await game.open(server.url + path);
    await game.press("f");
    await expectFocusMode(page, true);
    for (const [width, height] of [[320, 568], [568, 320], [844, 390], [700, 700], [1280, 720], [900, 1600], [2560, 1440]]) {
      await page.setViewportSize({ width, height });
      const [box, where] = [await boxOf(game.root), `${path} at ${width}×${height}`];
      expect.soft(await fitsWindow(page), where).toBe(true);
      expect.soft(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height), where).toBeGreaterThanOrEqual(0);
      expect.soft(Math.max(box.width / width, box.height / height), where).toBeGreaterThan(0.85);
    }
  }
});

test("it shows the result and the name form, and the pause screen leads to the settings", async ({ page, game, server }) => {
  await game.start(server.url);
  await game.press("f", "p");
  await game.button("Settings").click();
  await expect(game.dialog).toBeVisible();
  await game.dialog.getByRole("button", { name: "Done" }).click();
  await game.button("End game").click();
  await expect(page.locator("form.save-score")).toBeInViewport({ ratio: 1 });
  await game.giveName("Ada");
  await expectFocusMode(page, true);
});

test.describe("on an iPad", () => {
  test.use({ userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15" });

  test("it is the page's own layout, which no swipe ends", async ({ page, game, server }) => {
    await page.addInitScript(() => {
      Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
      Element.prototype.requestFullscreen = async () => console.error("the browser was asked for its full screen");
    });
    await game.start(server.url + SEED);
    await game.button("Full screen").click();
    await expectFocusMode(page, true);
    await game.button("Exit full screen").click();
    await expectFocusMode(page, false);
  });
});
