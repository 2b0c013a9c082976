// The boards and players' pages, on the stored sample database.

import { expect, expectAccessible, test } from "../harness/index.ts";
import { MEI, serveSample } from "../harness/sample.ts";

test.beforeEach(({ server }) => serveSample(server));

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a board pages by links, and shows my place from any page", async ({ page, server }) => {
    await page.context().addCookies([{ ...MEI.cookie, url: server.url }]);
    await page.goto(`${server.url}scores/classic/`);
    const rows = page.locator("table.scores").first().locator("tbody tr");
    await expect(rows).toHaveCount(50);
    await expect(page.locator("tr.mine .name")).toHaveText("Mei");

    await page.getByRole("link", { name: "Next page" }).click();
    await expect(rows.locator(".rank")).toHaveText(["51", "52", "53", "54", "55"]);
    await expect(page.locator("tr.mine .name")).toHaveText("Mei");
    await page.getByRole("link", { name: "Back to the top" }).click();
    await expect(rows.locator(".rank").first()).toHaveText("1");

    await page.getByRole("link", { name: "This week" }).click();
    await expect(page.getByText("Nobody is on this board yet.")).toBeVisible();
  });

  test("a past Daily board leads to its neighbouring days and its replays", async ({ page, server }) => {
    await page.goto(`${server.url}scores/daily/2026-11-19/`);
    await page.getByRole("link", { name: "2026-11-20" }).click();
    await expect(page.getByRole("link", { name: "Watch" })).toHaveCount(7);
  });

  test("a player's page has bests, a chart and recent games", async ({ page, server }) => {
    await page.goto(`${server.url}scores/sprint/`);
    await expect(page.getByRole("rowheader", { name: "<b>bold</b>" })).toBeVisible();
    await expect(page.getByRole("row", { name: /Mei/ }).locator(".pace")).toHaveText("1.66");
    await page.getByRole("link", { name: "Mei" }).click();

    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mei");
    await expect(page.locator(".totals dd")).toHaveText(["19", "524", "16m 51s", "13"]);
    const best = page.locator("table.scores").first().getByRole("row", { name: /Sprint/ });
    await expect(best.locator("td")).toHaveText(["1:03.128", "5", /^2026-/, "Watch"]);
    const chart = page.getByRole("img", { name: /^12 games.* the best is 1:03\.128/ });
    await expect(chart.locator("circle")).toHaveCount(12);
    await expect(page.getByRole("cell", { name: "Not finished" })).toHaveCount(1);
  });
});

test("a visitor's profile offers a first game, or takes a recovery code and becomes theirs", async ({ page, server }) => {
  await page.goto(`${server.url}player/me/`);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play Classic" }).click();
  await expect(page.locator(".game")).toHaveAttribute("data-state", "ready");
  await page.goBack();

  await page.getByRole("button", { name: "Enter your recovery code" }).click();
  await page.getByLabel("Enter a code").fill(MEI.code);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mei");
  await expect(page).toHaveURL(`${server.url}player/${MEI.id}/`);
});

test("a stored replay's page has its figures, until another replay is opened there", async ({ page, server }) => {
  await page.goto(`${server.url}scores/sprint/`);
  await page.getByRole("row", { name: /Mei/ }).getByRole("link", { name: "Watch" }).click();
  const figures = page.locator(".stored-figures");
  await expect(figures).toBeVisible();
  await expect(figures.locator("dd").first()).toHaveText("1.66");
  await expect(figures.locator("dd").last()).toHaveText("1:03.128");

  const other = new URL("../../engine/tests/replays/sprint.brickfall", import.meta.url);
  await page.locator(".opener input[type=file]").setInputFiles(other.pathname);
  await expect(page.locator(".about h2")).not.toContainText("Mei");
  await expect(figures).toBeHidden();
  await page.goBack();
  await expect(figures).toBeVisible();
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the pages fit a small phone and are accessible in ${colorScheme}`, async ({ page, server }) => {
    await page.context().addCookies([{ ...MEI.cookie, url: server.url }]);
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 568 });
    for (const path of ["scores/sprint/", `player/${MEI.id}/`]) {
      await page.goto(server.url + path);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await expectAccessible(page);
    }
  });
}
