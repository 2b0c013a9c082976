// The board editor, its solver, and the ways into it.

import { join } from "node:path";
import { Editor, NINE_CELLS, SLOT, TWO_PAGES } from "../../harness/editor.ts";
import { cellsOf } from "../../harness/game.ts";
import { brickfall, expect, expectAccessible } from "../../harness/index.ts";
import { playKeys } from "../../harness/learn.ts";
import { ROOT } from "../../harness/programs.ts";
import { SPRINT, test as base } from "../../harness/viewer.ts";

const test = base.extend<{ editor: Editor }>({ editor: ({ page }, use) => use(new Editor(page)) });

const SLOT_ROWS = ["xxxx......", "xxx...xxxx", "xxxx.xxxxx"];
/** Holds the O, and turns the T into the slot. */
const SPIN = "hold cw v cw drop";

test("a board is painted by mouse, solved, shared and played", async ({ page, site, game, editor }) => {
  await editor.open(site);
  await editor.drag([0, 0], [5, 0]);
  await editor.drag([6, 1], [0, 1]);
  await editor.drag([6, 1]);
  await editor.button("Mirror").click();
  await editor.shows("....xxxxxx", "....xxxxxx");
  await page.keyboard.press("Control+z");
  await editor.button("Play").click();
  await expect(editor.answer).toHaveText("The puzzle has no bricks in its queue.");

  await page.getByLabel("Queue").fill("sz");
  await editor.button("Solve").click();
  await expect(editor.answer).toHaveText("There is no solution: every way was tried.");
  await page.getByLabel("Queue").fill("i");
  await editor.button("Add I").click();
  await page.reload();
  await editor.button("Solve").click();
  await expect(editor.answer).toHaveText("The shortest solution takes 2 bricks.");
  await editor.shows("xxxxxx....", "xxxxxxIIII");
  await page.keyboard.press("ArrowRight");
  await editor.shows("xxxxxxIIII");
  await editor.button("Next step").click();
  await editor.shows();

  await editor.button("Copy link").click();
  const link = await page.getByLabel("Text to share").inputValue();
  await editor.button("Play").click();
  await game.is("playing");
  await playKeys(game, ">> drop >> drop");
  await expect(game.root.getByRole("heading", { name: "Solved" })).toBeVisible();
  await page.goBack();
  await editor.shows("xxxxxx....", "xxxxxx....");

  await game.open(link);
  // Until the solver has answered, Hint only says that it is at work.
  await expect.poll(() => game.button("Hint").click().then(async () => cellsOf(await game.wall(), "hint").length)).toBe(4);
});

test("a board is painted by keyboard alone", async ({ page, site, game, editor }) => {
  await editor.open(site);
  await editor.canvas.focus();
  await game.press("r", "ArrowRight", "Space", "ArrowUp", "t", "Shift+ArrowRight", "Shift+End", "Delete", "Home", "l", "Enter");
  await editor.shows("ltttttttt.", "x.xxxxxxxx");
  await expect(editor.canvas).toContainText("Column 1, row 2: L");
  await game.press("m", "Control+z", "Control+z", "Control+Shift+z", "Control+y");
  await page.reload();
  await editor.shows(".ttttttttj", "xxxxxxxx.x");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a finger paints and does not scroll", async ({ page, context, site, editor }) => {
    await editor.open(site);
    await page.getByRole("radio", { name: "I cell" }).tap();
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await editor.at(9, 0)] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [await editor.at(9, 3)] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await editor.shows(...Array(4).fill(".........i"));
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await editor.button("Undo").tap();
    await editor.shows();
  });

  test("a solution's steps come into view", async ({ page, site, editor }) => {
    await editor.open(site, SLOT);
    for (const top of [0, 500]) {
      await page.evaluate((top) => scrollTo({ top }), top);
      await editor.button("Solve").tap();
      for (const part of [".stepper", ".canvas"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
  });
});

test("a long search shows its progress, and ends at Stop or a change", async ({ page, site, editor }) => {
  await editor.open(site);
  await page.getByLabel("Queue").fill("TIOJLSZTIO");
  await page.getByLabel("Goal").selectOption("Attack");
  await page.getByLabel("Rows sent").selectOption("40");
  for (const [end, answer] of [["Stop", "Stopped. There may be a solution."], ["Mirror", ""]]) {
    await editor.button("Solve").click();
    await expect(page.locator(".effort")).toContainText(/[1-9][\d,]+ of at most 50,000,000 placements/);
    await editor.button(end).click();
    await expect(editor.answer).toHaveText(answer);
    await expect.poll(() => page.workers().length).toBe(0);
  }
});

test("a fumen opens page by page, and what is damaged or too large gets a message", async ({ page, site, editor }) => {
  const [field, alerts] = [page.getByLabel("Paste a fumen"), page.locator("main .error:not(:empty)")];
  await editor.open(site, SLOT.slice(0, -9));
  await expect(alerts).toContainText("damaged or cut short");
  await editor.open(site, SLOT.replace("xxxx", "x".repeat(100_000)));
  await expect(alerts).toContainText("at most 40 rows and 40 bricks");
  await editor.open(site, `#${NINE_CELLS}`);
  await expect(page.getByLabel("Queue")).toHaveValue("ITO");
  await field.fill("v115@bhI8Ke");
  await expect(alerts).toHaveText("That fumen is damaged or cut short.");
  await editor.shows("xxxxxxxxx.");

  await field.fill(`https://fumen.zui.jp/?${TWO_PAGES}`);
  await editor.shows(...SLOT_ROWS);
  await editor.button("Copy fumen").click();
  const copied = await page.getByLabel("Text to share").inputValue();
  await page.getByLabel("Page, of 2").fill("2");
  await editor.shows("xxxxxx....", "xxxxxx....");
  await page.getByLabel("Queue").fill("");
  await field.fill(copied);
  await editor.shows(...SLOT_ROWS);
  await expect(page.getByLabel("Queue")).toHaveValue("ITO");
});

test("a board goes to Zen and comes back, and Zen's old link leads to the editor", async ({ page, site, game, editor }) => {
  await editor.open(site, `#${NINE_CELLS}`);
  await editor.button("Practise in Zen").click();
  await game.is("ready");
  await game.press("Enter", "ArrowUp", ...Array(4).fill("ArrowRight"), "Space");
  await editor.button("Open in the editor").click();
  await editor.shows(...Array(3).fill(".........i"));
  await expect(page.getByLabel("Queue")).toHaveValue(/^TO/);
  await page.goto(`${site}play/zen/?gravity=off#boards`);
  await expect(editor.canvas).toBeVisible();
  await editor.button("Practise in Zen").click();
  await expect(page).toHaveURL(/zen\/\?gravity=off#/);
});

test("a replay's moment opens in the editor, and its review offers a puzzle", async ({ page, site, game, viewer, editor }) => {
  await viewer.open(site, SPRINT);
  await viewer.seek(20_000);
  const cells = await game.lockedCells();
  await viewer.button("Open in the editor").click();
  await expect(editor.canvas).toBeVisible();
  await expect.poll(async () => (await editor.rows()).join("").replaceAll(".", "").length).toBe(cells);
  await page.goBack();
  await expect(viewer.seekBar).toHaveValue("20000");
  await page.locator(".own-puzzle", { hasText: "T-spin" }).getByRole("link", { name: "Solve it as a puzzle" }).click();
  await expect(game.stat("goal")).toContainText("T-spin");
});

test("a site's page plays its puzzles in place, each by its own keys", async ({ page, game, scratch, hostFolder }) => {
  await brickfall("export", join(scratch, "out"), "--site", join(ROOT, "server/tests/samples/site-puzzles"));
  await page.goto(`${(await hostFolder(join(scratch, "out"))).url}drills/`, { waitUntil: "networkidle" });
  const [first, second] = await page.locator(".posed").all();
  for (const puzzle of [second, first]) await puzzle.getByRole("link", { name: "Play this puzzle" }).click();
  await expect(first.locator(".game")).toBeFocused();
  await playKeys(game, SPIN);
  await expect(first.getByRole("heading", { name: "Solved" })).toBeVisible();
  await expect(second.locator("[data-stat=left]")).toHaveText("3");
});

test.describe(() => {
  test.use({ clock: "real", host: "export", serviceWorkers: "allow" });

  test("it solves offline, and is accessible", async ({ page, context, site, game, editor }) => {
    await game.open(site);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await context.setOffline(true);
    await editor.open(site, SLOT);
    await editor.button("Solve").click();
    await expect(page.locator(".stepper")).toContainText("1 of 1: hold, then spin the T in.");
    await expectAccessible(page);
  });
});
