// What the result screen shows, and how it is passed on.

import { placeBrick } from "../../harness/bot.ts";
import { type Game, test } from "../../harness/game.ts";
import { expect } from "../../harness/index.ts";

const tile = (game: Game, label: string) => game.result.locator(".report > div", { hasText: label }).locator("dd");

test("the figures stand against my best game's, and a new best is celebrated", async ({ page, game, exported }) => {
  await game.start(`${exported.url}play/marathon/`);
  await game.wait(2000);
  await game.press("ArrowLeft", "ArrowRight", "Space");
  await game.end();
  await expect(tile(game, "Finesse")).toHaveText("0%");
  await expect(tile(game, "KPP")).toHaveText("3.00");
  await expect(game.result).not.toHaveClass(/celebrates/);

  await page.reload();
  await game.is("ready");
  await game.press("Enter");
  await game.is("playing");
  await game.wait(2000);
  await game.press("c", "Space", "Space", "Space");
  await game.end();
  await expect(tile(game, "PPS")).toHaveText("1.50+1.00");
  await expect(tile(game, "Finesse")).toHaveText("100%+100%");
  await expect(tile(game, "Holds")).toHaveText("1+1");
  await expect(game.result).toHaveClass(/celebrates/);
});

test("a Sprint shows its pace against my best every ten lines", async ({ game, exported }) => {
  test.slow();
  const play = async (pause: number, lines: number) => {
    await game.press("Enter");
    await game.is("countdown");
    await game.wait(1500);
    while (Number(await game.stat("lines").textContent()) < lines) {
      await game.wait(pause);
      await placeBrick(game);
    }
  };
  await game.open(`${exported.url}play/sprint/`);
  await play(200, 40);
  await expect(tile(game, "40 lines")).toHaveText(await game.stat("time").innerText());
  await game.wait(1000);
  await play(20, 10);
  await expect(game.root.locator(".announcement")).toContainText(/10 lines: \d\.\d{3} s ahead/);
});

test("Share opens the system's sheet with the result and the saved replay's link", async ({ page, game, server }) => {
  await page.addInitScript(() => (navigator.share = async (data) => void (document.title = JSON.stringify(data))));
  await game.start(server.url);
  await game.press("ArrowDown", "ArrowDown");
  await game.end();
  await game.giveName("Ada");
  await game.button("Share").click();
  const [title, result, link] = JSON.parse(await page.title()).text.split("\n");
  expect([title, result]).toEqual(["Brickfall Classic", "2 points · Lines\u00a00 · Level\u00a01"]);
  expect(await (await fetch(link)).text()).toMatch(/<title>[^<]*Ada/);
});

test("late hard drops neither scroll the result away nor start a name", async ({ page, game, server }) => {
  await game.start(server.url);
  await game.topOut();
  const name = game.result.getByLabel("Leaderboard name");
  await expect(name).toBeFocused();
  await game.wait(5000);
  await game.press("Space");
  await expect(name).toHaveValue("");

  await game.press("Escape");
  await expect(game.root).toBeFocused();
  await page.evaluate(() => addEventListener("keydown", (event) => (document.body.dataset.scrolls = String(!event.defaultPrevented))));
  await game.press("Space");
  await expect(page.locator("body")).toHaveAttribute("data-scrolls", "false");
});

test("a narrow result breaks its details between figures, never inside one", async ({ game, exported }) => {
  await game.start(`${exported.url}play/marathon/`);
  await game.end();
  for (let width = 6; width <= 10; width++) {
    const lines = await game.result.locator(".details").evaluate((details, width) => {
      details.style.width = `${width}em`;
      const [text, range, lines] = [details.lastChild as Text, new Range(), new Map<number, string>()];
      [...text.data].forEach((letter, at) => {
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        const { top } = range.getBoundingClientRect();
        lines.set(top, (lines.get(top) ?? "") + letter);
      });
      return [...lines.values()];
    }, width);
    expect(lines.length).toBeGreaterThan(1);
    for (const line of lines) expect(line).toMatch(/\d[\s·]*$/);
  }
});
