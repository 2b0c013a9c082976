// A site folder, exported and watched.

import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { brickfall, expect, expectAccessible, HOSTS, test } from "../harness/index.ts";
import { ROOT } from "../harness/programs.ts";
import { dropOne, openGame } from "../harness/site.ts";

const SAMPLE = join(ROOT, "server/tests/samples/site-1");

test("an exported custom site plays under a sub-path", async ({ page, scratch, hostFolder }) => {
  await brickfall("export", join(scratch, "out"), "--site", SAMPLE);
  const host = await hostFolder(join(scratch, "out"), "/school/room 7/");
  await page.goto(`${host.url}play/`);
  await expect(page.locator("section", { hasText: "Solo" }).locator(".card h3")).toHaveText(["Sprint", "Classic"]);
  await openGame(page, host.url);
  await expect(page).toHaveTitle("Room 7");

  const html = page.locator("html");
  await expect(html).toHaveAttribute("data-theme", "chalk");
  await dropOne(page);
  await expect(page.locator("table.wall td.falling, table.wall td.ghost").first()).toBeVisible();
  await expect(page.locator("table.wall tr:last-child td[class]:not([class='']):not(.ghost)").first()).toHaveCSS("background-color", "rgb(250, 250, 240)");
  for (const theme of ["bubble", "classic", "window", "chalk"]) {
    await page.keyboard.press("KeyT");
    await expect(html).toHaveAttribute("data-theme", theme);
  }

  const meeting = page.locator(".module", { hasText: "Next meeting" });
  await page.keyboard.press("KeyF");
  await expect(meeting).toBeHidden();
  await page.keyboard.press("KeyF");
  await meeting.getByRole("link", { name: "prizes" }).click();
  await expect(page).toHaveURL(`${host.url}rules/#prizes`.replace(" ", "%20"));
  await expect(page.locator("main .module h2")).toBeVisible();
  const game = page.frameLocator("brick-fall iframe");
  await expect(game.locator(".game")).toHaveAttribute("data-state", "ready");
  await expect(game.locator("table.wall tr:first-child td")).toHaveCount(8);

  // An embedded game stores nothing, even on the site's own origin.
  const stored = await page.evaluate(() => JSON.stringify(localStorage));
  await game.locator("[data-control=start]:visible").click();
  await page.keyboard.press("KeyT");
  while ((await game.locator(".game").getAttribute("data-state")) !== "over") await page.keyboard.press("Space");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(stored);

  await page.getByRole("link", { name: "spring cup" }).click();
  await expect(page.getByAltText("The cup")).toHaveJSProperty("naturalWidth", 40);
  await expect(page.getByRole("cell", { name: "9" })).toHaveCSS("text-align", "right");
  expect(host.requests.filter((path) => !path.startsWith(host.base) || path.includes("/api/"))).toEqual([]);
});

test("the theme in the docs paints the bricks", async ({ page, scratch, hostFolder }) => {
  const docs = await readFile(join(ROOT, "docs/themes.md"), "utf8");
  await mkdir(join(scratch, "themes"));
  await writeFile(join(scratch, "themes/neon.css"), /^```css.*\n([^`]*)/m.exec(docs)![1]);
  await writeFile(join(scratch, "site.toml"), `theme = "neon"`);
  await brickfall("export", join(scratch, "out"), "--site", scratch);
  await openGame(page, (await hostFolder(join(scratch, "out"))).url);
  await dropOne(page);
  await expect(page.locator(".game table.wall")).toHaveCSS("background-color", "rgb(5, 1, 15)");
  await expect(page.locator(".game table.wall td.falling").first()).toHaveCSS("box-shadow", /0px 0px 0px 2px inset/);
});

test("a wide table and long code scroll on a phone, and break no word", async ({ page, scratch, hostFolder }) => {
  await mkdir(join(scratch, "pages"));
  await writeFile(join(scratch, "site.toml"), "");
  await writeFile(join(scratch, "pages/wide.md"), `${"| Percentage ".repeat(8)}|\n${"|---".repeat(8)}|\n\n    ${"code ".repeat(40)}`);
  await brickfall("export", join(scratch, "out"), "--site", scratch);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${(await hostFolder(join(scratch, "out"))).url}wide/`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect((await page.locator("th").last().boundingBox())!.height).toBeLessThan(50);
  expect((await page.locator("pre[tabindex='0']").boundingBox())!.height).toBeLessThan(80);
});

test("a snapshot's leaderboard opens its replays", async ({ page, scratch, hostFolder }) => {
  await cp(join(ROOT, "server/tests/samples/database-1.db"), join(scratch, "scores.db"));
  await brickfall("export", join(scratch, "out"), "--database", join(scratch, "scores.db"));
  const host = await hostFolder(join(scratch, "out"));
  await page.goto(`${host.url}scores/classic/`);
  await expect(page.getByText(/As it stood on \d{4}/)).toBeVisible();
  await page.getByRole("link", { name: "Watch" }).first().click();
  await expect(page.locator("main table.wall td.falling").first()).toBeVisible();
  expect(host.requests.filter((path) => path.includes("/api/"))).toEqual([]);
});

test("a watched site reloads on a change, and shows a mistake", async ({ page, scratch, server }) => {
  const folder = join(scratch, "site");
  await cp(SAMPLE, folder, { recursive: true });
  server.args = ["--site", folder, "--watch"];
  await server.restart();
  await page.goto(`${server.url}rules/`);

  await writeFile(join(folder, "pages/rules.md"), "# Rules\n\n## Prizes\n\n[cup](gone.md)");
  await expect(page.getByRole("alert")).toContainText('pages/rules.md:5: broken link "gone.md"');
  await expect(page.locator("h1")).toHaveText("House rules");
  await writeFile(join(folder, "pages/rules.md"), "# New rules\n\n## Prizes");
  await expect(page.locator("h1")).toHaveText("New rules");
  await expect(page.locator(".mistake")).toHaveCount(0);
});

test("a watched site shows a missing page as soon as it is written", async ({ page, scratch, server, allowConsole }) => {
  allowConsole(/status of 404/);
  const folder = join(scratch, "site");
  await cp(SAMPLE, folder, { recursive: true });
  server.args = ["--site", folder, "--watch"];
  await server.restart();
  await page.goto(`${server.url}prizes/`);
  await expect(page.locator("h1")).toHaveText("404");
  await writeFile(join(folder, "pages/prizes.md"), "# Prizes");
  await expect(page.locator("h1")).toHaveText("Prizes");
});

test("the Settings link of an article opens the game's dialog", async ({ page, exported }) => {
  await page.goto(`${exported.url}how-to-play/`);
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.locator("dialog#settings")).toBeVisible();
  await expect(page).toHaveURL(exported.url);
});

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("the 404 page needs no other file at any depth", async ({ page, site, allowConsole }) => {
      allowConsole(/status of 404.*no\/such\/page/);
      const requests: string[] = [];
      page.on("request", (request) => requests.push(request.url()));
      expect((await page.goto(`${site}no/such/page/`))?.status()).toBe(404);
      await expect(page.locator("h1")).toHaveCSS("font-size", "96px");
      expect(requests).toHaveLength(1);
      await expectAccessible(page);
    });

    test("the language switch is remembered", async ({ page, site }) => {
      await openGame(page, `${site}play/sprint/?seed=4`);
      await expect(page.locator(".offer")).toBeHidden();
      await page.getByRole("link", { name: "中文", exact: true }).click();
      await expect(page).toHaveURL(`${site}zh/play/sprint/?seed=4`);
      await page.goto(`${site}how-to-play/`, { waitUntil: "commit" });
      await expect(page.locator("h1")).toHaveText("玩法");
      await page.getByRole("link", { name: "English", exact: true }).click();
      await expect(page.locator("h1")).toHaveText("How to play");
      await page.goto(`${site}zh/how-to-play/`);
      await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    });
  });
}

test.describe("a browser that prefers Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("is offered it on a phone too", async ({ page, exported }) => {
    await page.setViewportSize({ width: 390, height: 600 });
    await page.goto(exported.url);
    await page.locator(".offer a").click();
    await expect(page).toHaveURL(`${exported.url}zh/`);
  });

  test("is offered it, and not asked again", async ({ page, exported }) => {
    await openGame(page, exported.url);
    await expectAccessible(page);
    await page.getByRole("button", { name: "不用了" }).click();
    await expect(page.locator(".offer")).toBeHidden();
    await openGame(page, exported.url);
    await expect(page.locator(".offer")).toBeHidden();

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await page.locator(".offer a").click();
    await expect(page).toHaveURL(`${exported.url}zh/`);
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`How to play and a phone's menus are accessible in ${colorScheme}`, async ({ page, exported }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`${exported.url}how-to-play/`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await expectAccessible(page);
    await page.getByRole("link", { name: /^Dig Clear/ }).click();
    await expect(page).toHaveURL(`${exported.url}play/dig/`);
    await page.getByRole("button", { name: "Menu" }).click();
    await expectAccessible(page);
    await page.locator("#site-links").getByRole("link", { name: "Scores" }).click();
    await expect(page).toHaveURL(`${exported.url}scores/dig/`);
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`the starter's news can be read on a phone in ${colorScheme}`, async ({ page, scratch, server }) => {
    await brickfall("init", join(scratch, "site"));
    server.args = ["--site", join(scratch, "site")];
    await server.restart();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 568 });
    const expectPage = async (title: string) => {
      await expect(page.locator("h1")).toHaveText(title);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await expectAccessible(page);
    };

    await openGame(page, server.url);
    await expect(page.locator(".logo")).toHaveJSProperty("naturalWidth", 32);
    await page.getByRole("link", { name: "All news" }).click();
    await expectPage("News");
    await page.getByRole("link", { name: "tournaments" }).click();
    await expectPage("Tagged “tournaments”");
    await page.goto(`${server.url}cup`, { waitUntil: "commit" });
    await expectPage("The autumn cup");
    await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Prizes" }).click();
    await expect(page.getByRole("heading", { name: "Prizes" })).toBeInViewport();
    await page.getByRole("link", { name: "Previous post" }).click();
    await expectPage("Our site is open");
  });
}
