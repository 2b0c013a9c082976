// The match page, with its real workers.

import { join } from "node:path";
import type { Page } from "@playwright/test";
import { Game, test } from "../harness/game.ts";
import { brickfall, expect, expectAccessible, HOSTS } from "../harness/index.ts";
import { BEFORE_AN_ATTACK, JUST_ATTACKED, withStoredMatch } from "../harness/versus.ts";

const PAGE = "play/versus/";

const spoken = (page: Page) => page.locator(".game > [role=status]");
const rivalsCells = (page: Page) => page.locator(".rival table.wall td").evaluateAll((cells) => cells.map((cell) => cell.className).join());
const lockedByRivals = (page: Page) => page.locator(".rival table.wall td[class]:not([class=''], .falling)").count();

/** The stack's height with the garbage that waits, for each rival that still stands. It runs in the page. */
function burdens(): number[] {
  return [...document.querySelectorAll(".rival [data-fate=standing]")].map((field) => {
    const rows = field.querySelectorAll("table.wall tr:has(td[class]:not([class=''], .falling))").length;
    return rows + Number(field.querySelector(".meter b")?.textContent);
  });
}

async function begin(game: Game, url: string): Promise<void> {
  await game.start(url);
  await game.wait(1500);
  await game.is("playing");
}

/** Runs the clock in short steps, between which the workers answer, until `isDone`. */
async function playUntil(game: Game, isDone: () => Promise<boolean>): Promise<void> {
  await expect.poll(() => game.wait(200).then(isDone), { intervals: [20], timeout: 40_000 }).toBe(true);
}

async function loseRound(game: Game): Promise<void> {
  while (!(await game.root.locator("[data-fate=out]").count())) await game.press("Space");
}

/** Saves the result's file, and has the native engine check it. */
async function verify(game: Game, folder: string) {
  await game.wait(500);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.button("Save file").click()]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return JSON.parse(await brickfall("verify", file));
}

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("a card leads to a match, in which a bot plays and wins when I top out twice", async ({ page, game, site }) => {
      await page.goto(`${site}play/`);
      await page.getByRole("link", { name: "Play a bot" }).click();
      await game.is("ready");
      await expect(page.locator(".rival .plate")).toHaveText(/Bot\s+Level 1/, { useInnerText: true });
      await game.press("Enter");
      await game.is("countdown");
      await playUntil(game, async () => (await lockedByRivals(page)) >= 8);
      await expect(page.locator(".game .rival")).toHaveCount(0);

      await loseRound(game);
      await expect(page.locator(".scoreboard .score")).toHaveText("0 : 1");
      await expect(spoken(page)).toContainText("Bot wins the round");
      await game.wait(4000);
      expect(await game.lockedCells()).toBe(0);
      await loseRound(game);
      await expect(game.result.locator("h2")).toHaveText("Bot wins");
      await game.press("Space", "Enter");
      await game.wait(500);
      await game.press("Space");
      await game.is("over");
      await game.press("Enter");
      await game.is("countdown");
      await expect(page.locator(".scoreboard .score")).toHaveText("0 : 0");
    });

    test.describe("with a service worker", () => {
      test.use({ serviceWorkers: "allow" });

      test("a match plays offline after a visit to another page", async ({ page, game, site, server, exported, allowConsole }) => {
        allowConsole(/ERR_CONNECTION_REFUSED.*\/api\//);
        await game.open(site);
        await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
        await Promise.all([server.stop(), exported.stop()]);
        await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
        await begin(game, `${site}zh/${PAGE}?bot=6`);
        await playUntil(game, async () => (await lockedByRivals(page)) >= 8);
        await expect(page.locator(".rival .plate")).toContainText("6 级");
      });
    });
  });
}

test("a match of four that was played in wasm verifies natively, with the same winner and figures", async ({ page, game, server, scratch }) => {
  await begin(game, `${server.url}${PAGE}?bot=8&bots=3&rounds=1&seed=5`);
  await playUntil(game, () => game.root.locator(".meter b").isVisible());
  await loseRound(game);
  // The lowest stack wins a round that is skipped, and two equal ones would draw.
  await playUntil(game, async () => {
    const [lowest, second] = (await page.evaluate(burdens)).sort((a, b) => a - b);
    return lowest < second;
  });
  await game.button("Skip to the end").click();
  await game.is("over");

  const shown = (label: string) => game.result.getByRole("row", { name: label }).getByRole("cell").allTextContents();
  const [wins, sent, cancelled, dug] = await Promise.all(["Rounds", "Rows sent", "Cancelled", "Dug"].map(shown));
  const seats = wins.map((_, seat) => ({ wins: +wins[seat], sent: +sent[seat], cancelled: +cancelled[seat], dug: +dug[seat] }));
  expect(await verify(game, scratch)).toMatchObject({ mode: "versus", winner: wins.indexOf("1") + 1, seats });
  await expect(game.result.locator("h2")).toHaveText(`Bot ${"-ABC"[wins.indexOf("1")]} wins`);
  expect(seats.some((seat) => seat.sent > 0)).toBe(true);
});

test("the start screen's choices go into the address, and a bad one there is named", async ({ page, game, server }) => {
  await game.open(`${server.url}${PAGE}?bot=9&rounds=3`);
  await expect(game.root.locator(".start .message")).toHaveText("bot=9 was left out: use a whole number from 1 to 8.");
  await game.button("Level: less").click();
  await game.button("Bots: more").focus();
  await game.press("Enter", "Space");
  await game.is("ready");
  await expect(page).toHaveURL(`${server.url}${PAGE}?bot=8&bots=3&rounds=3`);
  await expect(page.locator(".rival .plate")).toHaveText([/Bot A Level 8/, /Bot B Level 8/, /Bot C Level 8/]);
  await page.locator(".bar").getByRole("link", { name: "中文" }).click();
  await expect(page.locator(".rival")).toHaveCount(3);
});

test("a stored match is won, which is remembered and offers the next level", async ({ page, game, server }) => {
  await withStoredMatch(page, server.url);
  await game.open(server.url + PAGE);
  await game.is("paused");
  await game.press("p");
  await game.is("playing");
  await game.wait(600);
  await expect(game.result).toContainText(/You win\s*2 : 0\s*Level 3 beaten/);
  await expect(page.locator(".rival .stamp")).toHaveText("K.O.");

  const other = new Game(await page.context().newPage());
  await other.open(server.url + PAGE);
  await expect(other.root.locator(".start")).toContainText("You have beaten level 3");
  await expect(other.root.getByRole("status", { name: "Level", exact: true })).toHaveText("4");

  await game.button("Play level 4").click();
  await game.is("countdown");
  await expect(page.locator(".rival .plate")).toContainText("Level 4");
});

test("the result's link opens the match in the viewer", async ({ page, game, server }) => {
  await begin(game, `${server.url}${PAGE}?rounds=1`);
  await loseRound(game);
  await game.button("Share link").click();
  await expect(game.result.locator(".share")).toContainText(`${server.url}replay/#replay=QlJLRk0`);
  const link = await game.result.locator(".share").textContent();
  await game.result.getByRole("link", { name: "Watch and review" }).click();
  await expect(page).toHaveURL(link!);
  await expect(page.locator("table.wall")).toHaveCount(2);
  await page.goBack();
  await expect(game.root).toHaveAttribute("data-state", /ready|over/);
});

test("garbage waits striped, ripens, and enters under the next brick", async ({ game, server }) => {
  const [ripe, unripe] = [game.root.locator(".meter .ripe"), game.root.locator(".meter .unripe")];
  await game.start(server.url + JUST_ATTACKED);
  await expect(unripe).toBeVisible();
  await expect(ripe).toBeHidden();
  await expect(game.root.locator(".meter")).toHaveText("4");
  await game.wait(500);
  await expect(game.root.locator(".meter")).toHaveCSS("--ripe", "4");
  const garbage = await game.root.locator("table.wall td.x").count();
  await game.press("Space");
  await expect(game.root.locator("table.wall td.x")).toHaveCount(garbage + 4 * 9);
  await expect(ripe).toBeHidden();
});

for (const [reducedMotion, animation] of [["no-preference", /send/], ["reduce", /linger/]] as const) {
  test(`with the motion preference ${reducedMotion}, an attack and a cancel are shown and spoken`, async ({ page, game, server }) => {
    await page.emulateMedia({ reducedMotion });
    await game.start(server.url + BEFORE_AN_ATTACK);
    await game.press("Space");
    await expect(game.root.locator(".exchange")).toHaveText(["−4", "+1"]);
    await expect(game.root.locator(".sent")).toHaveCSS("animation-name", animation);
    await expect(spoken(page)).toContainText("4 cancelled\n1 sent");
  });
}

test("a match that was taken over comes back to its moment at a reload, and its file verifies", async ({ page, game, server, scratch }) => {
  await game.start(server.url + BEFORE_AN_ATTACK);
  const wall = await game.wall();
  await game.press("Space");
  expect(await game.wall()).not.toEqual(wall);
  await page.reload();
  await game.is("ready");
  await game.press("Enter");
  await game.is("playing");
  expect(await game.wall()).toEqual(wall);
  await game.press("p");
  await game.press("e");
  expect(await verify(game, scratch)).toMatchObject({ mode: "versus", rounds: 3 });
});

test("the result is still there after a look at the viewer, and after a reload", async ({ page, game, server }) => {
  await begin(game, `${server.url}${PAGE}?rounds=1`);
  await loseRound(game);
  await game.wait(500);
  await game.result.getByRole("link", { name: "Watch and review" }).click();
  await page.waitForURL(/replay/);
  for (const come of [() => page.goBack(), () => page.reload()]) {
    await come();
    await game.is("over");
    await expect(game.result.locator("h2")).toHaveText("Bot wins");
  }
});

test("a damaged link says so, and a new match can be played", async ({ game, server }) => {
  await game.open(server.url + BEFORE_AN_ATTACK.replace(/.{9}&round/, "&round"));
  await expect(game.root.locator(".start .message")).toContainText("damaged");
  await game.press("Enter");
  await game.is("countdown");
});

test("the target changes by its key and its button", async ({ page, game, server }) => {
  const button = page.getByRole("button", { name: "Target" });
  await begin(game, `${server.url}${PAGE}?bots=2`);
  await game.press("v");
  await expect(spoken(page)).toHaveText("Target Attacker");
  await button.click();
  await game.press("Space");
  await expect(button).toContainText("Highest");
  expect(await game.lockedCells()).toBe(4);
});

test("a match comes back paused after a reload and after Back, and moves to a second tab", async ({ page, game, server }) => {
  await begin(game, `${server.url}${PAGE}?bot=5&bots=2`);
  await game.press("Space");
  await playUntil(game, async () => (await lockedByRivals(page)) >= 16);
  await game.press("p");
  const walls = [await game.wall(), await rivalsCells(page)];
  await game.wait(10_000);
  for (const leave of [() => page.reload(), () => page.goto(`${server.url}play/`).then(() => page.goBack())]) {
    await leave();
    await game.is("paused");
    expect([await game.wall(), await rivalsCells(page)]).toEqual(walls);
  }

  const other = new Game(await page.context().newPage());
  await other.open(server.url + PAGE);
  await other.is("paused");
  await expect(game.root.locator(".start .message")).toContainText("another tab");
  const locked = await lockedByRivals(other.page);
  await other.press("p");
  await playUntil(other, async () => (await lockedByRivals(other.page)) !== locked);
});

test("a bot that does not load holds the match back, and Play tries again", async ({ context, game, server, allowConsole }) => {
  allowConsole(/thinker|Failed to fetch|ERR_FAILED/);
  await context.route("**/thinker_bg.wasm", (route) => route.abort());
  await game.open(server.url + PAGE);
  await expect(game.root.locator(".start .message")).toContainText("The bots could not be loaded");
  await game.is("ready");
  await context.unrouteAll();
  await game.button("Play").click();
  await game.is("countdown");
});

test("my move writes nothing of a rival", async ({ page, game, server }) => {
  await begin(game, `${server.url}${PAGE}?bots=3`);
  await game.press("ArrowDown", "ArrowDown", "ArrowRight", "x");
  const written = await page.evaluateHandle(() => {
    const written = new Set<string>();
    const place = ({ target }: MutationRecord) => (target.parentElement?.closest(".game .well") ? "my wall" : "elsewhere");
    const observer = new MutationObserver((records) => records.forEach((record) => written.add(place(record))));
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    return written;
  });
  await game.press("ArrowLeft", "x", "ArrowDown");
  expect(await written.evaluate((written) => [...written])).toEqual(["my wall"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test("a tap on the wall turns, and the buttons play", async ({ game, server }) => {
    await game.open(`${server.url}${PAGE}?seed=524`);
    await game.button("Play").tap();
    await game.is("countdown");
    await game.wait(1500);
    await game.button("Soft drop").tap();
    await game.button("Soft drop").tap();
    await game.root.locator("table.wall").tap({ position: { x: 170, y: 200 } });
    await game.hasBrick({ letter: "t", outline: "#./##/#." });
    await game.button("Hard drop").tap();
    expect(await game.lockedCells()).toBe(4);
  });
});

test.describe("on the real clock", () => {
  test.use({ clock: "real" });

  test("each screen of a match passes the accessibility checks", async ({ page, game, server }) => {
    await game.open(`${server.url}${PAGE}?bots=2&rounds=9`);
    await expectAccessible(page);
    await game.press("Enter");
    await game.is("playing");
    await loseRound(game);
    await expectAccessible(page);
    await game.end();
    await expectAccessible(page);
  });
});
