// Live pages in the browser's back-forward cache, which Playwright switches off unless told otherwise.

import type { Page } from "@playwright/test";
import { expect } from "../../harness/index.ts";
import { createRoom, enterRoom, joinQueue } from "../../harness/lobby.ts";
import { CHROMIUM_FLAGS, findChromium } from "../../harness/programs.ts";
import { test } from "../../harness/room.ts";

test.use({ launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS, ignoreDefaultArgs: ["--disable-back-forward-cache"] } });

/** Goes to another page, and returns the way back. Playwright loses track of a kept page, so the browser is asked directly. */
async function goAway(page: Page, site: string) {
  await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => (document.title = `kept: ${persisted}`)));
  await page.goto(`${site}how-to-play/`);
  const devtools = await page.context().newCDPSession(page);
  const read = async (expression: string) => (await devtools.send("Runtime.evaluate", { expression }).catch(() => null))?.result.value;
  return async () => {
    await read("history.back()");
    await expect.poll(() => read("document.title")).toBe("kept: true");
    return read;
  };
}

test("a kept page of the queue comes back out of it", async ({ page, server }) => {
  await joinQueue(page, server.url, "Ada");
  await expect(page.locator(".queue")).toContainText("Your rating");
  const read = await (await goAway(page, server.url))();
  expect(await read("document.querySelector('.queue').dataset.queue")).toBe("out");
});

test("a kept page of a room is away until it comes back", async ({ page, server, guest }) => {
  const other = (await guest()).page;
  await enterRoom(other, server.url, await createRoom(page, server.url));
  const [comeBack, row] = [await goAway(page, server.url), other.locator(".members li:not(.me)")];
  await expect(row).toContainText("Away");
  await comeBack();
  await expect(row).toContainText("Not ready");
});
