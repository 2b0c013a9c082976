// The ladder, a profile's rating, and the replays of stored matches.

import { expect, expectAccessible, test } from "../harness/index.ts";
import { MEI, serveSample } from "../harness/sample.ts";

test.beforeEach(async ({ context, server }) => {
  await serveSample(server, 4);
  await context.addCookies([{ ...MEI.cookie, url: server.url }]);
});

test("a board leads to the ladder, that to a profile, and that to a match's replay", async ({ page, server }) => {
  await page.goto(`${server.url}scores/sprint/`);
  await page.getByRole("navigation", { name: "Leaderboards" }).getByRole("link", { name: "Versus" }).click();
  await expect(page.getByRole("link", { name: "Quick match" })).toHaveJSProperty("href", `${server.url}play/room/quick/`);
  await page.locator(".scores .mine").getByRole("link", { name: "Mei" }).click();
  await expect(page.getByRole("img", { name: /^The rating went from/ })).toBeVisible();

  await page.getByRole("link", { name: "Older matches" }).click();
  await expect(page.locator("#matches")).toBeInViewport();
  await page.getByRole("link", { name: "Newer matches" }).click();
  await page.getByRole("row", { name: /^A former player/ }).getByRole("link", { name: "Watch" }).click();
  await expect(page).toHaveTitle(/^Mei 2–0 A former player/);
  for (const name of ["Mei", "Player 2"]) await expect(page.locator(".seat-name", { hasText: name }).first()).toBeVisible();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the ladder and a rated profile are accessible when ${colorScheme}`, async ({ page, server }) => {
    await page.emulateMedia({ colorScheme });
    for (const path of ["scores/versus/", `player/${MEI.id}/`]) {
      await page.goto(server.url + path);
      await expectAccessible(page);
    }
  });
}
