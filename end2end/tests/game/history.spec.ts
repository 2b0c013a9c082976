// The browser's back-forward cache, which Playwright switches off unless told otherwise.

import { test } from "../../harness/game.ts";
import { expect } from "../../harness/index.ts";
import { CHROMIUM_FLAGS, findChromium } from "../../harness/programs.ts";

test.use({
  clock: "real",
  launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS, ignoreDefaultArgs: ["--disable-back-forward-cache"] },
});

test("Back finds the game as the next page left it, and speaks of no other tab", async ({ page, game, exported }) => {
  await game.start(exported.url);
  await game.press("Space", "p");
  await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => (document.title = `kept: ${persisted}`)));
  await game.open(`${exported.url}play/classic/`);
  await game.is("paused");
  await game.press("p", "Space", "p");

  // Playwright loses track of a page that comes back from this cache, so the browser is asked directly.
  const devtools = await page.context().newCDPSession(page);
  const read = async (expression: string) => (await devtools.send("Runtime.evaluate", { expression }).catch(() => null))?.result.value;
  await read("history.back()");
  await expect.poll(() => read("document.title")).toBe("kept: true");
  await expect.poll(() => read("document.querySelectorAll('table.wall td[class]:not([class=\"\"], .falling, .ghost)').length")).toBe(8);
  expect(await read("document.querySelector('.game').dataset.state")).toBe("paused");
  expect(await read("document.querySelector('.start .message').textContent.trim()")).toBe("");
});
