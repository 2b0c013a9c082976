// What each mode's page shows and does.

import { cellsOf, freezeClock, Game, SEED, test } from "../../harness/game.ts";
import { expect, onLan } from "../../harness/index.ts";

const MODES = [
  { mode: "classic", columns: 12, next: 1, goal: /rows/, figures: { score: "0", lines: "0", level: "1" } },
  { mode: "bricks", columns: 10, next: 1, goal: /Eight bricks/, figures: { score: "0", level: "1" } },
  { mode: "marathon", columns: 10, next: 5, goal: /150 lines/, figures: { level: "1", left: "150" } },
  { mode: "sprint", columns: 10, next: 5, goal: /40 lines/, figures: { time: "0:00.000", left: "40", pps: "0.00", kpp: "0.00" } },
  { mode: "ultra", columns: 10, next: 5, goal: /two minutes/, figures: { time: "2:00.000", score: "0" } },
  { mode: "dig", columns: 10, next: 5, goal: /18 rows/, figures: { time: "0:00.000", left: "18" } },
  { mode: "daily", columns: 10, next: 5, goal: /100 bricks/, figures: { score: "0", left: "100" } },
  { mode: "zen", columns: 10, next: 5, goal: /No end/, figures: { lines: "0" } },
  { mode: "custom", columns: 10, next: 5, goal: /Your own/, figures: { lines: "0" } },
];

test("each mode says its goal, shows its figures and plays", async ({ game, server }) => {
  for (const { mode, columns, next, goal, figures } of MODES) {
    await game.open(`${server.url}play/${mode}/`);
    await expect(game.root.locator(".goal")).toHaveText(goal);
    await expect(game.root.locator("table.wall td")).toHaveCount(20 * columns);
    await expect(game.root.locator("table.next")).toHaveCount(next);
    await expect(game.root.locator("table.hold")).toHaveCount(next > 1 ? 1 : 0);
    for (const [name, text] of Object.entries(figures)) await expect(game.stat(name).filter({ visible: true })).toHaveText(text);
    await game.press("Enter");
    await game.is(["sprint", "ultra", "dig"].includes(mode) ? "countdown" : "playing");
    await game.wait(1500);
    const before = await game.lockedCells();
    expect(before).toBe(mode === "dig" ? 9 * 9 : 0);
    await game.press("Space");
    await expect(game.root.locator("table.wall td:not(.falling, .ghost, .x):not([class=''])")).not.toHaveCount(0);
  }
});

test("modern has hold, a half turn and a queue, soonest first", async ({ game, server }) => {
  await game.start(`${server.url}play/marathon/${SEED}`);
  const letters = (table: string) =>
    game.root.locator(`table.${table}`).evaluateAll((tables) => tables.map((each) => each.querySelector("td[class]:not([class=''])")?.className[0]).join(""));
  expect(await letters("next")).toBe("ijsol");
  await expect(game.root.locator("td.t.falling:visible"), "a new brick is wholly visible").toHaveCount(4);
  await game.press("a");
  await game.hasBrick({ outline: "###/.#." });
  await game.press("c", "Shift");
  await game.hasBrick({ letter: "i" });
  expect([await letters("hold"), await letters("next")]).toEqual(["t", "jsolz"]);
  await game.press("Space", "Shift");
  await game.hasBrick({ letter: "t", outline: "###" });
});

test("keys held through a countdown or a restart act on the first brick", async ({ page, game, server }) => {
  await game.start(`${server.url}play/sprint/${SEED}`, { arr: 0 });
  await expect(game.root.locator("table.next").first().locator("td.t")).toHaveCount(4);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("x");
  for (let round = 0; round < 2; round++) {
    await game.wait(1499);
    await game.is("countdown");
    await game.wait(1);
    await game.hasBrick({ letter: "t", column: 0, outline: "##/#." });
    await game.press("r");
  }
});

test("clears are announced beside the wall and to a screen reader", async ({ game, server }) => {
  const announcement = game.root.locator(".announcement");
  // This seed deals four I bricks in `classic`.
  await game.start(`${server.url}play/custom/?rules=classic&cols=4&seed=4652`);
  for (const moves of [["ArrowLeft", "ArrowLeft"], ["ArrowLeft"], [], ["ArrowRight"]]) await game.press("x", ...moves, "Space");
  await expect(announcement).toHaveText("Quad");
  await expect(game.root.getByRole("status").filter({ hasText: "Quad" })).toHaveCount(1);

  // And this one an I first in `modern`.
  await game.start(`${server.url}play/custom/?cols=4&seed=2`);
  await game.press("Space");
  await expect(announcement).toHaveText("Perfect clear");
  const [words, wall] = [await announcement.boundingBox(), await game.root.locator("table.wall").boundingBox()];
  expect(words!.x >= wall!.x + wall!.width || words!.x + words!.width <= wall!.x).toBe(true);
});

test("an unfinished race has no time and no rank", async ({ page, game, server }) => {
  await game.start(`${server.url}play/sprint/`);
  await game.wait(1500);
  await game.topOut();
  await expect(game.result).toContainText("No time");
  await expect(game.result).not.toContainText(/rank|Saving/);
  await expect(page.locator("form.save-score")).toBeHidden();
});

test("a game against the clock ends on the millisecond", async ({ game, server }) => {
  await game.start(`${server.url}play/custom/?goal=time&target=3`);
  await game.wait(1500 + 2999);
  await game.is("playing");
  await game.wait(1);
  await expect(game.result).toContainText("Time is up");
  await expect(game.stat("time")).toHaveText("0:00.000");
});

test("Daily deals the same bricks on a server and an export, and has its own board", async ({ page, game, server, exported }) => {
  const bricks = [];
  for (const site of [exported.url, server.url]) {
    await game.start(`${site}play/daily/`);
    await game.topOut();
    bricks.push(await game.wall());
  }
  expect(bricks[0]).toEqual(bricks[1]);
  await game.giveName("Ada");
  await page.goto(`${server.url}scores/daily/${await page.evaluate(() => new Date().toISOString().slice(0, 10))}/`);
  await expect(page.locator("table.scores")).toContainText("Ada");
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("a Daily begun before UTC midnight counts for that day, and can be shared", async ({ page, exported }) => {
    const game = new Game(page);
    await freezeClock(page, Date.parse("2027-03-01T23:59:59Z"));
    await game.start(`${onLan(exported.url)}play/daily/`);
    await game.wait(2000);
    await game.topOut();
    const firstDay = await game.wall();
    await game.button("Share").click();
    // Plain HTTP has no clipboard, so the text is selected instead.
    const selected = () => page.evaluate(() => String(getSelection()));
    await expect.poll(selected).toContain(`Daily 2027-03-01\n${await game.stat("score").innerText()} points`);

    await game.button("Play again").click();
    await game.topOut();
    await expect(game.result).toContainText("Daily 2027-03-02");
    expect(await game.wall()).not.toEqual(firstDay);
  });
});

test("Zen has undo, never ends, and can do without gravity", async ({ page, game, server }) => {
  await game.open(`${server.url}play/zen/`);
  await page.getByLabel("Gravity").selectOption("Off");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page).toHaveURL(/gravity=off/);
  await game.start(page.url());
  const fresh = await game.wall();
  await game.wait(30_000);
  await game.press("Space", "Space", "u");
  expect(await game.lockedCells()).toBe(4);
  await game.button("Undo").click();
  expect(await game.wall()).toEqual(fresh);
  await game.press(...Array<string>(25).fill("Space"));
  await game.is("playing");
  expect(await game.lockedCells()).toBeLessThan(4 * 25);
});

test("Custom's choices live in the URL, on an export too", async ({ page, game, exported }) => {
  await game.open(`${exported.url}play/custom/`);
  const form = page.locator("form#options");
  await form.getByLabel("Rule set").selectOption("Bricks");
  await form.getByLabel("Hold").selectOption("On");
  await form.getByLabel("Goal").selectOption("Bricks");
  for (const [label, value] of Object.entries({ Columns: "7", Rows: "9", "Starting level": "4", "Next bricks": "3", "How many": "2" })) {
    await form.getByRole("spinbutton", { name: label }).fill(value);
  }
  await form.getByRole("button", { name: "Apply" }).click();
  await expect(page).toHaveURL(/cols=7/);

  await game.start(page.url());
  await expect(form.getByLabel("Columns")).toHaveValue("7");
  await expect(game.root.locator("table.wall td")).toHaveCount(7 * 9);
  await expect(game.root.locator("table.next")).toHaveCount(3);
  await expect(game.stat("level")).toHaveText("4");
  await game.press("c");
  await expect(game.root.locator("table.hold td:not([class=''])")).not.toHaveCount(0);
  await game.press("Space", "Space");
  await expect(game.result).toContainText("Finished");
});

test("a bad value in Custom's URL is named, and the rest still holds", async ({ game, server }) => {
  await game.open(`${server.url}play/custom/?cols=41&rows=8&rules=<b>x</b>`);
  await expect(game.root.locator(".start .message")).toContainText(/rules=<b>x<\/b>.*classic, bricks, modern.*cols=41.*4 to 40/s);
  await game.press("Enter");
  const wall = await game.wall();
  expect([wall.length, wall[0].length, cellsOf(wall, "ghost").length]).toEqual([8, 10, 4]);
});
