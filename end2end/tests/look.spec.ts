// What a newcomer sees first: the start screen, the cards and the header. And the faults of layout that the sweep cannot see.

import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { atEachSize } from "../harness/fit.ts";
import { boxOf, SEED } from "../harness/game.ts";
import { brickfall, expect, expectAccessible, HOSTS } from "../harness/index.ts";
import { ROOT } from "../harness/programs.ts";
import { MEI, serveSample } from "../harness/sample.ts";
import { fragment, SPRINT, test } from "../harness/viewer.ts";

const picture = async (locator: Locator) => (await locator.screenshot()).toString("base64");

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test.describe("without JavaScript", () => {
      test.use({ javaScriptEnabled: false });

      test("the start screen has sample bricks on the floor of an empty wall", async ({ page, site }) => {
        for (const path of ["", "play/dig/"]) {
          await page.goto(site + path);
          await expect(page.locator("table.wall td[class]:not([class=''])")).toHaveCount(0);
          await expect(page.locator(".sample-wall td[class]").last()).toBeVisible();
          const [wall, sample] = [await boxOf(page.locator(".game table.wall")), await boxOf(page.locator(".sample-wall table"))];
          expect([sample.x, sample.width, sample.y + sample.height]).toEqual([wall.x, wall.width, wall.y + wall.height]);
        }
      });
    });

    test("the start screen and the cards show my best, and the sample goes with the first game", async ({ page, game, site }) => {
      await game.start(site + "play/marathon/");
      await expect(page.locator(".sample:visible")).toHaveCount(0);
      await game.topOut();
      const best = `Your best: ${await game.stat("score").innerText()}`;
      await game.open(site + "play/marathon/");
      await expect(game.root.getByText(best)).toBeVisible();

      await page.getByRole("link", { name: "Play", exact: true }).click();
      await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toHaveText(["Solo", "Versus", "Learn"]);
      await expect(page.getByRole("link", { name: /^Marathon/ })).toContainText(best);
      await expect(page.getByRole("link", { name: /^Sprint/ }).first()).toContainText("No best yet");
      await expect(page.getByRole("link", { name: /^Daily/ })).toContainText("Not played today");
    });

    test("each card leads to what it names", async ({ page, site }) => {
      const cards = {
        Classic: page.getByRole("heading", { name: "Classic", level: 2 }),
        Zen: page.getByRole("heading", { name: "Zen", level: 2 }),
        "Race my best": page.getByText("no best game yet"),
        "Race a replay": page.getByRole("heading", { name: host === "server" ? "Sprint scores" : "Open a replay" }),
        "How to play": page.getByRole("heading", { name: "How to play" }),
        "Review a game": page.getByRole("heading", { name: "Open a replay" }),
        "Finesse drill": page.getByRole("dialog").getByRole("combobox", { name: "Finesse" }),
        "Board editor": page.getByRole("application", { name: "Board" }),
      };
      for (const [name, there] of Object.entries(cards)) {
        await page.goto(`${site}play/`);
        await page.getByRole("main").getByRole("link", { name: new RegExp(`^${name}`) }).click();
        await expect(there).toBeVisible();
      }
    });
  });
}

test.describe(() => {
  test.use({ clock: "real" });

  test("the cards are accessible", async ({ page, server }) => {
    await page.goto(`${server.url}play/`);
    await expect(page.getByText("Not played today")).toBeVisible();
    await expectAccessible(page);
  });
});

test("a replay that is taken over has its own wall in the sample's place", async ({ page, game, server }) => {
  await game.open(`${server.url}play/sprint/${fragment(SPRINT)}&at=20000`);
  expect(await game.lockedCells()).toBeGreaterThan(0);
  await expect(page.locator(".sample:visible")).toHaveCount(0);
});

test("a theme and the grid show at once, on the start screen and in the settings", async ({ page, game, server }) => {
  await game.open(server.url);
  const onWall = new Set<string>();
  for (const key of ["t", "t", "t", "g"]) {
    await game.press(key);
    onWall.add(await picture(page.locator(".sample-wall table")));
  }
  expect(onWall.size).toBe(4);

  await page.goto(`${server.url}scores/classic/`);
  const look = await game.settings();
  const inDialog = new Set<string>();
  for (const theme of ["Window", "Bubble", "Classic"]) {
    await look.getByLabel("Theme").selectOption(theme);
    inDialog.add(await picture(look.locator(".sample")));
  }
  await look.getByLabel("Grid lines").check();
  expect(inDialog.add(await picture(look.locator(".sample"))).size).toBe(4);
});

test("the keys beside Custom are those of its rules", async ({ page, game, server }) => {
  for (const [query, visible] of [["", true], ["?rules=classic", false], ["?rules=classic&hold=on", true]] as const) {
    await game.open(`${server.url}play/custom/${query}`);
    await expect(page.locator(".module .key-hold")).toBeVisible({ visible });
    await expect(page.locator(".module .key-half_turn")).toBeVisible({ visible: !query });
  }
});

for (const mode of ["classic", "sprint", "zen"]) {
  test(`a second tap on Pause in ${mode} resumes, in every window`, async ({ page, game, server }) => {
    await game.start(`${server.url}play/${mode}/${SEED}`);
    await game.wait(1600);
    const places = () => page.locator(".tools button").evaluateAll((tools) => tools.map((tool) => JSON.stringify(tool.getBoundingClientRect())));
    await atEachSize(page, async (size) => {
      const [playing, { x, y }] = [await places(), await boxOf(page.locator(".tools [data-control=pause]"))];
      await page.mouse.click(x + 12, y + 12);
      await game.is("paused");
      expect(await places(), size).toEqual(playing);
      await page.mouse.click(x + 12, y + 12);
      await expect(game.root).toHaveAttribute("data-state", /playing|countdown/);
    });
  });
}

test("a race's rival is in sight and named in every window, clear of the game", async ({ page, game, server }) => {
  await game.open(`${server.url}play/sprint/${fragment(SPRINT, "rival")}`);
  const rival = page.getByRole("region", { name: "Rival" });
  await atEachSize(page, async (size) => {
    await expect(rival.getByRole("heading"), size).toBeInViewport({ ratio: 1 });
    await expect(rival.locator("table.wall"), size).toBeInViewport({ ratio: 1 });
    const [small, large] = [await boxOf(rival), await boxOf(game.root)];
    expect(small.y + small.height <= large.y || small.x + small.width <= large.x || small.x >= large.x + large.width, size).toBe(true);
  });
});

test("a rival's bricks show in every theme on a phone", async ({ page, game, server }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await game.start(`${server.url}play/sprint/${fragment(SPRINT, "rival")}`);
  await game.wait(1600);
  const cell = page.locator(".rival table.wall td.i").first();
  for (const theme of ["window", "bubble", "classic"]) {
    await game.press("t");
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    await expect(cell).toHaveCSS("background-color", /^rgb\(/);
    await expect(cell).toHaveCSS("box-shadow", "none");
  }
});

test.describe("a touch tablet", () => {
  test.use({ viewport: { width: 1024, height: 768 }, isMobile: true, hasTouch: true });

  test("gives its width to the game", async ({ game, server }) => {
    await game.open(`${server.url}play/marathon/`);
    expect((await boxOf(game.root.locator("table.wall td").first())).width).toBeGreaterThanOrEqual(26);
  });
});

test("forced colours keep the marks of the current choice", async ({ page, server }) => {
  await serveSample(server);
  await page.context().addCookies([{ ...MEI.cookie, url: server.url }]);
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto(`${server.url}scores/classic/`);
  const looks = (selector: string) =>
    page.locator(selector).first().evaluate((element) => {
      const { color, outlineStyle } = getComputedStyle(element);
      return [color, outlineStyle].join();
    });
  for (const choices of [".bar a", ".tabs a", ".periods a", "table.scores tbody tr"]) {
    expect(await looks(`${choices}[aria-current]`), choices).not.toBe(await looks(`${choices}:not([aria-current])`));
  }
});

test("the header shows a site's own links as far as they fit, and has them all in its menu", async ({ page, scratch, hostFolder }) => {
  const [folder, titles] = [join(scratch, "site"), Array.from({ length: 12 }, (_, index) => `Winter cup ${index + 1}`)];
  await cp(join(ROOT, "server/tests/samples/site-1"), folder, { recursive: true });
  const links = titles.map((title) => `{ title = "${title}", link = "https://example.org/" }`);
  const config = await readFile(join(folder, "site.toml"), "utf8");
  await writeFile(join(folder, "site.toml"), config.replace(/^navigation = \[.*?\]$/ms, `navigation = [${links}]`));
  await brickfall("export", join(scratch, "out"), "--site", folder);
  await page.goto((await hostFolder(join(scratch, "out"))).url);

  const header = page.getByRole("banner");
  await expect(header.getByRole("link", { name: "Winter cup 4" })).toBeVisible();
  await expect(header.locator(".profile")).toHaveCount(0);
  await atEachSize(page, async (size) => expect(await header.evaluate((bar) => bar.scrollWidth - bar.clientWidth), size).toBe(0));
  await header.getByRole("button", { name: "Menu" }).click();
  await expect(page.locator("#site-links").getByRole("link", { name: "Winter cup" })).toHaveText(titles);
});

test("the header leads to my profile", async ({ page, server }) => {
  await serveSample(server);
  await page.context().addCookies([{ ...MEI.cookie, url: server.url }]);
  await page.goto(server.url);
  await page.getByRole("banner").getByRole("link", { name: "Mei" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mei");
});
