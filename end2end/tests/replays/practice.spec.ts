import { type Game, SEED, cellsOf } from "../../harness/game.ts";
import { HOSTS, expect, expectAccessible } from "../../harness/index.ts";
import { SPRINT, fragment, test } from "../../harness/viewer.ts";

/** A link that the first release made from a fumen: a row of nine grey cells, with the bricks I, T and O. */
const NINE_CELLS = "#replay=QlJLRgEBBwECgPiaiao0A5YBIQAeBAIBBQoUBgEAAQgFAQcABQAJAAAuA2l0bwp4eHh4eHh4eHguAA";

const classes = (html: string) => html.match(/class="[a-z]"/g);
const hinted = async (game: Game) => cellsOf(await game.wall(), "hint").length;

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("a replay is taken over from any moment, unranked and with undo", async ({ site, game, viewer }) => {
      await viewer.open(site, SPRINT);
      const wall = await viewer.seek(20_000);
      await viewer.button("Take over").click();
      await game.is("ready");
      expect(await game.wall()).toEqual(wall);
      await expect(game.root).toContainText("Unranked: practice");

      await game.press("Enter");
      const cells = await game.lockedCells();
      await game.press("Space");
      expect(await game.lockedCells()).not.toBe(cells);
      await game.press("u");
      expect(await game.lockedCells()).toBe(cells);
      await game.press("Space", "Space", "r");
      expect(await game.wall()).toEqual(wall);
      await game.end();
      await expect(game.result).toContainText("Unranked: practice");
    });

    test("the review shows each mistake beside the coach's move, to try again from", async ({ page, site, game, viewer }) => {
      await viewer.open(site, SPRINT);
      await expect(viewer.findings.getByRole("heading")).toHaveText(["Covered 6 holes.", "Covered two holes.", "Covered a hole."]);
      await expect(page.getByRole("img", { name: /Stack height|Pace/ })).toHaveCount(2);
      const second = viewer.findings.nth(1);
      const [played, better] = await second.locator("table.wall").all();
      for (const wall of [played, better]) await expect(wall.locator(".falling")).toHaveCount(4);
      expect(await played.innerHTML()).not.toBe(await better.innerHTML());

      await second.getByRole("button", { name: /^Brick 23,/ }).click();
      const wall = await game.wall();
      expect((await game.lockedCells()) + 10 * Number(await game.stat("lines").textContent())).toBe(22 * 4);
      await second.getByRole("link", { name: "Try again from here" }).click();
      await game.is("ready");
      expect(await game.wall()).toEqual(wall);
    });

    test("a race shows the rival's wall and who leads, and is unranked only on its seed", async ({ page, site, game, viewer }) => {
      const rival = page.getByRole("region", { name: "Rival" });
      await viewer.open(site, SPRINT);
      const queue = await page.locator(".next-tray").innerHTML();
      await page.getByRole("link", { name: "Race", exact: true }).click();
      await expect(rival).toContainText("0:44.597");
      await game.is("ready");
      await game.press("Enter");
      await game.is("countdown");
      await game.wait(11_500);
      await expect(rival).toContainText(/\d lines behind/);
      expect(await rival.locator("table.wall td[class]:not([class=''])").count()).toBeGreaterThan(4);
      await expect(game.root.locator(".unranked")).toBeHidden();

      await page.evaluate(() => addEventListener("pagehide", () => localStorage.clear()));
      await viewer.open(site, SPRINT);
      await page.getByRole("link", { name: "Race the same seed" }).click();
      await expect(game.root).toContainText("Unranked: fixed seed");
      await game.press("Enter");
      await game.wait(1500);
      await expect.poll(async () => classes(await page.locator(".next-tray").innerHTML())).toEqual(classes(queue));
    });

    test("a hint is loaded on demand, warns first, and then unranks the game", async ({ page, site, game }) => {
      const fetched: string[] = [];
      page.on("request", (request) => fetched.push(request.url()));
      await game.start(site);
      expect(fetched.filter((url) => /extras|worker/.test(url))).toEqual([]);

      await game.press("h");
      await expect(game.root.locator(".advice")).toContainText("A hint unranks this game");
      await expect(game.root.locator(".unranked")).toBeHidden();
      await game.press("h");
      await expect.poll(() => hinted(game)).toBe(4);
      await expect(game.root).toContainText("Unranked: practice");
      await game.press("Space");
      expect(await hinted(game)).toBe(0);
      await game.button("Hint").click();
      await expect.poll(() => hinted(game)).toBe(4);
    });
  });
}

test("my best is there to race once there is one", async ({ page, site, game }) => {
  await game.open(`${site}play/ultra/`);
  await page.getByRole("button", { name: "Race my best" }).click();
  await expect(page.getByText("no best game yet")).toBeVisible();
  await game.button("Play").click();
  await game.is("countdown");
  await game.wait(1500);
  await game.topOut();
  const score = await game.stat("score").innerText();

  await page.getByRole("button", { name: "Race my best" }).click();
  const rival = page.getByRole("region", { name: "Rival" });
  await expect(rival).toContainText(`Your best · ${score}`);
  await game.press("g");
  await expect(game.result.locator(".race-result"), "the game before was no race").toBeHidden();
  await game.press("Enter");
  await game.wait(1600);
  await expect(rival).toContainText(`${score} behind`);
  await page.getByRole("button", { name: "Stop racing" }).click();
  await expect(rival).toBeHidden();
});

test("a coach that cannot be loaded says so, and the game stays ranked", async ({ context, site, game, allowConsole }) => {
  allowConsole(/worker\.js|Failed to (load|fetch)/);
  await context.route("**/worker.js", (route) => route.abort());
  await game.start(site);
  await game.press("h", "h");
  await expect(game.root.locator(".advice")).toHaveText("The coach could not be loaded.");
  await expect(game.root.locator(".unranked")).toBeHidden();
});

test("wasted presses are counted, and the drill has the brick done again", async ({ site, game }) => {
  await game.start(site + SEED);
  await game.press("ArrowLeft", "ArrowRight", "Space");
  await expect(game.stat("faults")).toBeHidden();
  await (await game.settings("Finesse and its drill")).getByLabel("Finesse").selectOption("count");
  await expect(game.stat("faults")).toBeVisible();
  await expect(game.stat("faults")).toHaveText("2");

  await (await game.settings("Finesse and its drill")).getByLabel("Finesse").selectOption("drill");
  await game.press("Escape");
  await game.button("Restart").click();
  await game.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space");
  await expect(game.root.locator(".advice")).toContainText("Hold left to the wall");
  expect([await game.lockedCells(), await hinted(game)]).toEqual([0, 4]);
  await game.hold("ArrowLeft", 400);
  await game.press("Space");
  expect(await game.lockedCells()).toBe(4);
});

test("a race shows the faults unasked", async ({ site, game }) => {
  await game.open(`${site}play/sprint/`);
  await expect(game.stat("faults")).toBeVisible();
});

test("Zen practises from a linked board", async ({ site, game }) => {
  await game.open(`${site}play/zen/${NINE_CELLS}`);
  await game.is("ready");
  await game.press("Enter");
  expect(await game.lockedCells()).toBe(9);
  await game.press("ArrowUp", ...Array(4).fill("ArrowRight"), "Space");
  await expect(game.stat("lines")).toHaveText("1");
  await game.hasBrick({ letter: "t" });
});

test("a damaged link to a moment says so, and a new game can be played", async ({ site, game }) => {
  await game.open(`${site}play/sprint/${fragment(SPRINT).slice(0, 20)}`);
  await expect(game.root).toContainText("This is a new game.");
  await game.press("Enter");
  await game.is("countdown");
});

test.describe(() => {
  test.use({ clock: "real", host: "export", serviceWorkers: "allow" });

  test("watching, the review and hints work offline", async ({ page, context, site, game, viewer }) => {
    await game.open(site);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await context.setOffline(true);
    await viewer.open(site, SPRINT);
    await viewer.findings.getByRole("link", { name: "Try again from here" }).first().click();
    await game.is("ready");
    await game.press("Enter", "h");
    await expect.poll(() => hinted(game)).toBe(4);
  });

  test("a race is accessible", async ({ page, site, game }) => {
    await game.open(`${site}play/sprint/${fragment(SPRINT, "rival")}`);
    await expect(page.getByRole("region", { name: "Rival" })).toBeVisible();
    await expectAccessible(page);
  });
});

test("a race is a new game, names its rival, and ends with a result", async ({ page, site, game }) => {
  await game.start(`${site}play/sprint/`);
  await game.press("p");
  await page.goto(`${site}play/`);
  await page.getByRole("link", { name: /^Race my best/ }).click();
  await game.is("ready");
  await page.goto(`${site}how-to-play/`);
  await game.open(`${site}play/sprint/${fragment(SPRINT, "rival")}&name=%3Cb%3EMei`);
  await expect(page.getByRole("region", { name: "Rival" })).toContainText("<b>Mei · 0:44.597");
  await game.is("ready");
  await game.press("Enter");
  await game.is("countdown");
  await game.wait(1500);
  await game.topOut();
  await expect(game.result).toContainText("You lost: 40 lines behind");
});

test("a paused race still says who leads after a reload", async ({ page, site, game }) => {
  const rival = page.getByRole("region", { name: "Rival" });
  await game.open(`${site}play/sprint/${fragment(SPRINT, "rival")}`);
  await expect(rival).toContainText("Even");
  await game.press("Enter");
  await game.is("countdown");
  await game.wait(11_500);
  await game.press("p");
  await expect(rival).toContainText(/\d lines behind/);
  const standing = await rival.locator("[data-standing]").innerText();
  await page.reload();
  await game.is("paused");
  await expect(rival).toContainText(standing);
});

test("a rival who is chosen further down the page brings the game into view", async ({ page, site, game }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.start(`${site}play/ultra/`);
  await game.wait(1500);
  await game.topOut();
  await page.reload();
  await game.is("ready");
  await page.getByRole("button", { name: "Race my best" }).evaluate((button) => button.scrollIntoView());
  await expect(game.button("Play")).not.toBeInViewport();
  await page.getByRole("button", { name: "Race my best" }).click();
  await expect(game.button("Play")).toBeInViewport();
});

test("a viewer with no replay lists this browser's games", async ({ page, site, game, viewer }) => {
  await game.start(site);
  await game.topOut();
  const score = await game.stat("score").innerText();
  await page.setViewportSize({ width: 390, height: 300 });
  await page.goto(`${site}replay/`);
  const list = page.getByRole("heading", { name: "Your games: Classic" });
  await expect(list).toBeVisible();
  await page.getByRole("link", { name: score, exact: true }).last().click();
  await expect(viewer.button("Take over")).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(list).toBeHidden();
  await page.goBack();
  await expect(list).toBeVisible();
});

test("a board stays through the skip link, a change of gravity and one of language", async ({ page, site, game }) => {
  await game.open(`${site}play/zen/${NINE_CELLS}`);
  const { hash } = new URL(page.url());
  await page.getByRole("link", { name: "Skip to the content" }).press("Enter");
  await expect(page.locator("main")).toBeFocused();

  await page.locator("#options").getByLabel("Gravity").selectOption("off");
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Apply" }).click()]);
  expect(page.url()).toBe(`${site}play/zen/?gravity=off${hash}`);
  await game.is("ready");
  await game.press("Enter");
  await game.is("playing");
  const brick = await game.brick();
  await game.wait(5000);
  expect([await game.brick(), await game.lockedCells()]).toEqual([brick, 9]);
  await expect(page.locator("a[data-choose=zh]").first()).toHaveJSProperty("hash", hash);
});

test("the other language's link follows the replay that is open", async ({ page, site, viewer }) => {
  await page.goto(`${site}replay/`);
  await viewer.open(site, SPRINT);
  await expect(page.locator("a[data-choose=zh]").first()).toHaveJSProperty("hash", new URL(page.url()).hash);
});

test("Back from a moment of a replay leads to the page as it was", async ({ page, site, game }) => {
  await game.open(`${site}play/sprint/`);
  await page.evaluate((hash) => (location.hash = hash), `${fragment(SPRINT)}&at=20000`);
  await expect.poll(() => game.lockedCells().catch(() => 0)).toBeGreaterThan(0);
  await page.goBack();
  await expect.poll(() => game.lockedCells().catch(() => 1)).toBe(0);
});

test("a replay from a link has its figures too", async ({ page, site, viewer }) => {
  await viewer.open(site, SPRINT);
  await expect(page.locator(".replay-figures")).toContainText(/Finesse\d+%/);
});
