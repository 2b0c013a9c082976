// A whole game in Firefox. Playwright drives only its own build, so this goes by WebDriver BiDi.

import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { cellsOf, readWall } from "../../harness/game.ts";
import { expect, test } from "../../harness/index.ts";
import { findFirefox } from "../../harness/programs.ts";

test("Firefox plays a ranked game to the leaderboard", async ({ server }) => {
  test.slow();
  const browser = await launch({ browser: "firefox", executablePath: findFirefox(), timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const complaints: string[] = [];
    page.on("pageerror", (error) => complaints.push(String(error)));
    page.on("console", (message) => ["error", "warn"].includes(message.type()) && complaints.push(message.text()));
    const text = (selector: string) => page.$eval(selector, (element) => element.textContent);
    const columns = async () => cellsOf(await page.evaluate(readWall), "falling").map(({ x }) => x);

    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(server.url);
    await page.waitForSelector(".game[data-state=ready]");
    await page.keyboard.press("Enter");
    await page.waitForSelector(".game[data-state=playing]");
    for (const [key, edge] of [["ArrowLeft", 0], ["ArrowRight", 11]] as const) {
      await page.keyboard.down(key);
      await expect.poll(columns).toContain(edge);
      await page.keyboard.up(key);
    }

    // Firefox presses a focused button when Space goes up, unless the page prevents that too.
    await page.focus(".game .tools [data-control=pause]");
    await page.keyboard.press(" ");
    expect(await page.$eval(".game", (game) => game.getAttribute("data-state"))).toBe("playing");
    while (await page.$(".game[data-state=playing]")) await page.keyboard.press(" ");

    // For half a second, play keys such as A are taken for the last of the game.
    await sleep(600);
    await page.type("form.save-score input[name=name]", "Ada\n");
    await expect.poll(() => text("table.scores")).toMatch(new RegExp(`Ada\\s*${await text("[data-stat=score]")}`));
    expect(complaints).toEqual([]);
  } finally {
    await browser.close();
  }
});
