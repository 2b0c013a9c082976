// A mode that a site defines, from its card to its leaderboard.

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { placeBrick } from "../../harness/bot.ts";
import { test } from "../../harness/game.ts";
import { brickfall, expect, HOSTS } from "../../harness/index.ts";

const SITE = `
[custom.first-five]
title = "First five"
line = "Place five bricks."
cols = 8
goal = "bricks"
target = 5
rank = "time"
`;

for (const host of HOSTS) {
  test(`a named mode is played to its board, on the ${host}`, async ({ page, game, server, scratch, hostFolder }) => {
    const [folder, out] = [join(scratch, "site"), join(scratch, "out")];
    await mkdir(folder);
    await writeFile(join(folder, "site.toml"), SITE);
    server.args = ["--site", folder];
    await (host === "server" ? server.restart() : brickfall("export", out, "--site", folder));
    const site = host === "server" ? server.url : (await hostFolder(out)).url;

    await page.goto(`${site}play/`);
    const card = page.getByRole("link", { name: /First five\s*Place five bricks(?!\.)/ });
    await expect(card).toHaveAttribute("href", /play\/custom\/first-five\/$/);

    await game.open(`${site}play/custom/first-five/?cols=4&target=1`);
    await expect(game.root.locator("table.wall tr:first-child td"), "the query changes nothing").toHaveCount(8);
    await game.press("Enter");
    await game.is("countdown");
    await game.wait(1500);
    await game.is("playing");
    for (let brick = 0; brick < 5; brick++) {
      await game.wait(100);
      await placeBrick(game);
    }
    await expect(game.result).toContainText(host === "server" ? "Saved · rank 1" : "Rank 1 on this device");
    if (host === "server") {
      await game.giveName("Ada");
      await expect(page.locator("table.scores")).toContainText("Ada");
    }

    await page.goto(`${site}scores/custom/first-five/`);
    const rows = page.locator("table.scores tbody tr");
    await expect(rows).toHaveText([/0\.500/]);
    await rows.locator("a[href*='replay/']").click();
    await expect(page.locator(".about h2")).toContainText("First five");
  });
}
