// The lessons.

import { Game, test } from "../../harness/game.ts";
import { expect, expectAccessible } from "../../harness/index.ts";
import { lessonSolutions, playKeys, withStoredProgress } from "../../harness/learn.ts";

const PAGE = "play/learn/";

test("the whole course is played by its keys alone, on an export", async ({ page, game, exported }) => {
  test.slow();
  await page.goto(`${exported.url}play/`);
  await page.getByRole("link", { name: "Lessons" }).press("Enter");
  await expect(page.getByText("0 of 17 lessons done")).toBeVisible();
  await page.getByRole("link", { name: "Start the first lesson" }).press("Enter");
  for (const solution of await lessonSolutions()) {
    await game.is("playing");
    await playKeys(game, solution);
    await expect(game.root.locator(".verdict h2"), page.url()).toHaveText("Solved");
    await game.press("Enter");
  }
  await expect(page).toHaveURL(/play\/puzzle\//);
  await page.goto(exported.url + PAGE);
  await expect(page.getByText("17 of 17 lessons done")).toBeVisible();
});

test("a lesson names my keys, says what went wrong, and shows its solution", async ({ page, game, server }) => {
  await game.open(server.url, { "keys.hold": ["KeyQ"] });
  await game.open(`${server.url}${PAGE}#lesson=cancelling`);
  await expect(page.locator(".named-keys > div").first()).toHaveText(/^Hold\s*Q/, { useInnerText: true });
  await expect(game.root.locator(".meter")).toHaveText("4");
  await game.press("Space");
  await expect(game.root.locator(".verdict")).toContainText("The garbage got in.");

  await game.settings();
  await game.dialog.getByRole("button", { name: "Done" }).click();
  await expect(game.root).toBeFocused();

  await game.button("Solution").click();
  await game.wait(600);
  await expect(game.root.locator(".advice")).toHaveText(/Hold\s*Q/);
  await game.wait(3000);
  await expect(game.root.locator(".verdict h2")).toHaveText("Your turn");
  await game.press("Enter", "h");
  await expect(game.root.locator("td.hint")).toHaveCount(4);
  await expect(page.locator(".steps .done")).toHaveCount(0);
  await page.clock.resume();
  await expectAccessible(page);
});

test("stored progress opens whole, and two tabs both add to it", async ({ page, context, game, server }) => {
  await withStoredProgress(page);
  await page.goto(server.url + PAGE);
  await expect(page.locator(".card .standing").first()).toHaveText("Done");
  await page.getByRole("link", { name: "Continue: Rotating" }).click();
  await expect(page.getByRole("link", { name: "Board 2" })).toHaveAttribute("aria-current", "step");

  const other = new Game(await context.newPage());
  await other.open(`${server.url}zh/${PAGE}#lesson=hold`);
  await playKeys(other, "hold > > > drop");
  await expect(other.root.locator(".verdict h2")).toHaveText("完成");
  await playKeys(game, "ccw > > > drop");
  await game.press("Enter");
  await page.reload();
  await expect(page.getByRole("link", { name: "Board 3" })).toHaveAttribute("aria-current", "step");
  await page.goBack();
  await expect(page.locator(".card .standing")).toContainText(["Done", "2 of 3 boards", "0 of 2 boards", "1 of 2 boards"]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });

  test("a lesson names gestures, and is played by them and by the buttons", async ({ page, game, server }) => {
    await game.open(`${server.url}${PAGE}#lesson=rotate`);
    await expect(page.locator(".named-keys dd")).toHaveText(["Tap the right half", "Flick down"], { useInnerText: true });
    await game.root.locator("table.wall tr").nth(4).locator("td").nth(8).tap();
    await game.button("Rotate right").tap();
    await game.button("Hard drop").tap();
    await game.button("Next").tap();
    await expect(page.locator(".brief")).toContainText("Bricks turn both ways");
  });
});
