// One game of Classic, from the first HTML to the top-out.

import { placeBrick } from "../../harness/bot.ts";
import { boxOf, cellsOf, SEED, test } from "../../harness/game.ts";
import { expect, HOSTS } from "../../harness/index.ts";

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test.describe("without JavaScript", () => {
      test.use({ javaScriptEnabled: false });

      test("the HTML holds the tables, and says how to start", async ({ page, site }) => {
        await page.goto(site);
        await expect(page.locator(".game")).toHaveAttribute("data-state", "loading");
        for (const [table, rows, columns] of [["wall", 20, 12], ["next", 4, 4], ["projection", 1, 4]] as const) {
          await expect(page.locator(`.game table.${table} > tbody > tr`)).toHaveCount(rows);
          await expect(page.locator(`.game table.${table} > tbody > tr > td`)).toHaveCount(rows * columns);
        }
        await expect(page.locator(".game .start")).toContainText(/Classic.*Fill rows.*Play\s*or press\s*Enter/s);
        await expect(page.locator(".module .key-list")).toContainText(/Move.*←.*→.*Hard drop\s*Space/s);
      });
    });

    test("keys move, turn and drop a brick, and drops score", async ({ game, site }) => {
      await game.start(site + SEED);
      await game.hasBrick({ letter: "z", column: 4, row: 1, outline: "##./.##" });
      await expect(game.root.locator("table.next td.t")).toHaveCount(4);
      await game.press("ArrowLeft", "ArrowLeft", "ArrowRight");
      await game.hasBrick({ column: 3 });
      for (const [key, outline] of [["ArrowUp", ".#/##/#."], ["x", "##./.##"], ["z", ".#/##/#."]]) {
        await game.press(key);
        await game.hasBrick({ outline });
      }
      await game.wait(800);
      await game.press("ArrowDown");
      await game.hasBrick({ row: 4 });
      await game.press("Space");
      await game.hasBrick({ letter: "t" });
      expect(cellsOf(await game.wall(), "z")).toEqual([{ x: 5, y: 17 }, { x: 4, y: 18 }, { x: 5, y: 18 }, { x: 4, y: 19 }]);
      await expect(game.stat("score")).toHaveText(String(1 + 2 * 15));
    });

    test("a full row goes, and a full wall ends the game", async ({ game, site }) => {
      await game.start(site + SEED);
      let bricks = 0;
      for (; bricks < 20 && (await game.stat("lines").textContent()) === "0"; bricks++) await placeBrick(game);
      await expect(game.stat("lines")).toHaveText("1");
      expect(await game.lockedCells()).toBe(4 * bricks - 12);

      await game.topOut();
      await expect(game.result.locator(".headline")).toHaveText(await game.stat("score").innerText());
      await game.press("Enter");
      await game.is("playing");
      expect(await game.lockedCells()).toBe(0);
    });
  });
}

test.describe("on the real clock", () => {
  test.use({ clock: "real" });

  test("a brick falls and locks by itself, and a held key slides it", async ({ page, game, server }) => {
    await game.start(`${server.url}play/custom/${SEED}&rules=classic&rows=6`);
    await page.keyboard.down("ArrowLeft");
    await expect(game.root.locator("table.wall tr:last-child td:nth-child(2)")).toHaveClass("z");
  });
});

for (const way of ["Enter", "a click"]) {
  test(`a start by ${way} before the wasm has loaded is kept`, async ({ page, game, server }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
    await page.goto(server.url, { waitUntil: "domcontentloaded" });
    await (way === "Enter" ? game.press("Enter") : game.button("Play").click());
    await game.is("loading");
    release();
    await game.is("playing");
    await expect(game.root.locator(".unranked")).toBeHidden();
  });
}

test("a pause stops time and hides the wall", async ({ game, server }) => {
  await game.start(server.url + SEED);
  for (const [pause, resume] of [["p", "p"], ["Escape", "Enter"]]) {
    await game.press(pause, "ArrowLeft", "x");
    await game.is("paused");
    await expect(game.root.locator("table.wall")).toBeHidden();
    await game.wait(60_000);
    await game.press(resume);
    await game.is("playing");
    await game.hasBrick({ column: 4, row: 1 });
  }
});

test("buttons start, pause, resume, restart and end a game", async ({ game, server }) => {
  await game.open(server.url + SEED);
  for (const [name, state] of [["Play", "playing"], ["Pause", "paused"], ["Resume", "playing"]] as const) {
    await game.button(name).click();
    await game.is(state);
  }
  await game.press("Space");
  await expect(game.stat("score")).toHaveText("36");
  await game.button("Pause").click();
  await game.button("Restart").click();
  await expect(game.stat("score")).toHaveText("0");
  await game.end();
  await game.button("Play again").click();
  await game.is("playing");
});

test("every coming brick stands in the middle of its tray", async ({ game, server }) => {
  await game.start(`${server.url}play/marathon/${SEED}`);
  const tray = await boxOf(game.root.locator(".next-tray > div"));
  for (const table of await game.root.locator("table.next").all()) {
    const boxes = await Promise.all((await table.locator("td:not([class=''])").all()).map(boxOf));
    const [left, right] = [Math.min(...boxes.map(({ x }) => x)), Math.max(...boxes.map(({ x, width }) => x + width))];
    expect(Math.abs((left + right) / 2 - (tray.x + tray.width / 2))).toBeLessThanOrEqual(1);
  }
});

test("the projection stands exactly under the brick's columns", async ({ game, server }) => {
  await game.start(server.url + SEED);
  const lefts = (selector: string) =>
    game.root.locator(selector).evaluateAll((cells) => [...new Set(cells.map((cell) => cell.getBoundingClientRect().x))].sort());
  for (const keys of [[], ["x"], Array(6).fill("ArrowLeft"), Array(11).fill("ArrowRight"), ["Space"]]) {
    await game.press(...keys);
    const { letter } = await game.brick();
    expect(await lefts(`table.projection td.${letter}`)).toEqual(await lefts("table.wall td.falling"));
  }
  const wall = await boxOf(game.root.locator("table.wall"));
  expect((await boxOf(game.root.locator("table.projection"))).y).toBeGreaterThanOrEqual(wall.y + wall.height);
});

test("set to follow, the projection rides under the brick down to the strip", async ({ game, server }) => {
  await game.start(server.url + SEED, { projection: "follow" });
  const projection = game.root.locator("table.projection");
  for (const row of [1, 2, 3]) {
    await game.hasBrick({ row });
    const [under, strip] = [await boxOf(game.root.locator("table.wall tr").nth(row + 1)), await boxOf(projection)];
    expect(strip.y).toBeGreaterThanOrEqual(under.y);
    expect(strip.y + strip.height).toBeLessThanOrEqual(under.y + under.height);
    await game.press("ArrowDown");
  }
  await game.hold("ArrowDown", 600);
  await game.hasBrick({ row: 19 });
  const wall = await boxOf(game.root.locator("table.wall"));
  expect((await boxOf(projection)).y).toBeGreaterThanOrEqual(wall.y + wall.height);
});

test("the ghost shows in modern alone, and both it and the projection are settings", async ({ game, server }) => {
  const ghost = game.root.locator("table.wall td.ghost");
  await game.start(`${server.url}play/marathon/${SEED}`);
  await expect(ghost).toHaveCount(4);
  await game.start(server.url + SEED);
  await expect(ghost).toHaveCount(0);

  const look = await game.settings();
  await look.getByLabel("Ghost").selectOption("On");
  await look.getByLabel("Projection").selectOption("Off");
  await game.press("Escape", "p");
  await game.is("playing");
  expect(cellsOf(await game.wall(), "ghost")).toEqual([{ x: 4, y: 18 }, { x: 5, y: 18 }, { x: 5, y: 19 }, { x: 6, y: 19 }]);
  await expect(game.root.locator("table.projection")).toBeHidden();
});

test("T and a button step through the themes, and G switches the grid", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  const paint = (selector: string) => page.locator(selector).first().evaluate((cell) => getComputedStyle(cell).background);
  const looks = new Set<string>();
  for (const theme of ["classic", "window", "bubble"]) {
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    looks.add(await paint("table.wall td.z"));
    await (theme === "window" ? game.button("Theme").click() : game.press("t"));
  }
  expect(looks.size).toBe(3);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "classic");

  const withGrid = await paint("table.wall");
  await game.press("g");
  expect(await paint("table.wall")).not.toBe(withGrid);
  await game.is("playing");
});
