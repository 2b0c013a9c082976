// Files that do not come, and parts that come and go.

import type { Page } from "@playwright/test";
import { SEED } from "../harness/game.ts";
import { expect } from "../harness/index.ts";
import { fragment, SPRINT, test } from "../harness/viewer.ts";

test.beforeEach(({ allowConsole }) => allowConsole(/Failed to (load|fetch)|Event/));

const complaint = (page: Page) => page.getByRole("alert").filter({ hasText: "could not be loaded" });

/** Waits for the complaint, mends the network and takes the offer. */
async function tryAgain(page: Page): Promise<void> {
  await expect(complaint(page)).toBeInViewport({ ratio: 1 });
  await page.unrouteAll();
  await complaint(page).getByRole("button", { name: "Try again" }).click();
  await expect(complaint(page)).toBeHidden();
}

for (const file of ["extras.js", "extras_bg.wasm", "extras.css"]) {
  test(`without ${file} the settings say so, and open at the next try`, async ({ page, game, server }) => {
    await game.start(server.url + SEED);
    await game.press("Space");
    await page.route(`**/${file}`, (route) => route.abort());
    await page.getByRole("button", { name: "Settings" }).click();
    await tryAgain(page);
    await expect(game.dialog).toHaveCSS("border-radius", "16px");
    await (await game.settings()).getByLabel("Theme").selectOption("Bubble");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "bubble");
    expect(await game.lockedCells(), "the game is still there").toBe(4);
  });
}

test("a viewer that does not load says so, and opens its replay at the next try", async ({ page, server }) => {
  await page.route("**/extras_bg.wasm", (route) => route.abort());
  await page.goto(`${server.url}replay/${fragment(SPRINT)}`);
  await expect(page.getByText("Loading the viewer")).toBeHidden();
  await tryAgain(page);
  await expect(page.locator(".about .outcome")).toHaveText("0:44.597");
});

for (const file of ["boot.js", "loader.js", "play.js", "play_bg.wasm"]) {
  test(`without ${file} the game says so, and is ready at the next try`, async ({ page, game, server }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(server.url);
    await tryAgain(page);
    await game.is("ready");
  });
}

test("a game that did not load is tried again when the settings are asked for", async ({ page, game, server }) => {
  await page.route("**/play_bg.wasm", (route) => route.abort());
  await page.goto(server.url);
  await expect(complaint(page)).toBeVisible();
  await page.unrouteAll();
  await page.locator("header [data-open=settings]").click();
  await game.is("ready");
});

test("a review that failed can be asked for again", async ({ context, page, server, viewer }) => {
  await context.route("**/worker.js", (route) => route.abort());
  await viewer.open(server.url, SPRINT);
  await expect(page.locator(".review")).toContainText("The coach could not be loaded.");
  await context.unrouteAll();
  await viewer.button("Try again").click();
  await expect(viewer.findings).toHaveCount(3);
});

test("the game in the settings leaves no listener and no timer behind", async ({ page, game, server }) => {
  await page.addInitScript(() => {
    const counts = { listeners: 0 };
    for (const [method, step] of [["addEventListener", 1], ["removeEventListener", -1]] as const) {
      const apply = (...call: Parameters<typeof Reflect.apply>) => ((counts.listeners += step), Reflect.apply(...call));
      Reflect.set(EventTarget.prototype, method, new Proxy(EventTarget.prototype[method], { apply }));
    }
    Object.assign(window, { counts });
  });
  const listeners = () => page.evaluate(() => Reflect.get(window, "counts").listeners);
  await game.open(server.url + SEED);
  const counted = [];
  for (let round = 0; round < 3; round++) {
    const handling = await game.settings("Handling");
    await handling.locator("table.wall").click();
    // Its auto-shift is still waiting on a timer as the dialog closes.
    await page.keyboard.down("ArrowRight");
    const mounted = await listeners();
    await game.press("Escape");
    await expect(page.locator(".preview")).toHaveCount(0);
    await page.keyboard.up("ArrowRight");
    await game.wait(1000);
    counted.push(await listeners());
    expect(counted[round]).toBeLessThan(mounted);
  }
  expect(counted[2]).toBe(counted[1]);
});
