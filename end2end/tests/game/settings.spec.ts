// The settings dialog.

import { readFile } from "node:fs/promises";
import { boxOf, Game, SEED, test } from "../../harness/game.ts";
import { expect, HOSTS } from "../../harness/index.ts";

test("it takes the focus, pauses the game, and gives the focus back", async ({ page, game, server }) => {
  await game.start(server.url + SEED);
  await game.press("p", "Tab");
  await game.button("Settings").focus();
  await game.press("Enter");
  await expect(game.dialog.locator(":focus")).toHaveCount(1);
  await game.press("r", "t", "Escape");
  await expect(game.dialog).toBeHidden();
  await expect(game.button("Settings")).toBeFocused();
  await game.is("paused");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "classic");

  await game.press("p");
  await page.locator(".site-header").getByRole("button", { name: "Settings" }).click();
  await game.is("paused");
});

for (const [mode, opener] of [["classic", "Settings"], ["sprint", "Race my best"]]) {
  test(`after a click on ${opener}, Enter starts the game`, async ({ page, game, server }) => {
    await game.open(`${server.url}play/${mode}/${SEED}`);
    await page.getByRole("button", { name: opener }).click();
    await page.getByRole("button", { name: "Done" }).or(page.getByText("no best game yet")).waitFor();
    await game.press("Escape", "Enter");
    await expect(game.root).toHaveAttribute("data-state", /playing|countdown/);
  });
}

test("handling has presets, takes frames, and names a value out of range", async ({ game, server }) => {
  await game.open(server.url + SEED);
  const handling = await game.settings("Handling");
  const fields = ["DAS", "ARR", "DCD", "Soft-drop speed"].map((name) => handling.getByLabel(name));
  const values = () => Promise.all(fields.map((field) => field.inputValue()));
  for (const [name, preset] of Object.entries({ Relaxed: "200 50 0 15", Fast: "110 0 0 0", Standard: "150 33 0 30" })) {
    await handling.getByRole("button", { name }).click();
    expect((await values()).join(" ")).toBe(preset);
  }
  await fields[0].fill("5000");
  await game.press("Tab");
  await expect(game.dialog).toContainText("DAS: use a number from 0 to 1000");

  await handling.getByLabel("These times are in").selectOption("frames");
  expect(await values()).toEqual(["9", "2", "0", "30"]);
  await fields[0].fill("6");
  await fields[1].fill("0");
  await game.press("Escape");
  await game.button("Play").click();
  await game.page.keyboard.down("ArrowLeft");
  await game.wait(99);
  await game.hasBrick({ column: 3 });
  await game.wait(1);
  await game.hasBrick({ column: 0 });
});

test("a small wall in the dialog tries out a change", async ({ game, server }) => {
  await game.start(server.url + SEED);
  const handling = await game.settings("Handling");
  await handling.getByRole("button", { name: "Fast" }).click();
  await handling.locator("table.wall").click();
  await game.hold("ArrowRight", 110);
  await expect(handling.locator("table.wall td.falling:last-child, table.above td.falling:last-child")).not.toHaveCount(0);
  await game.is("paused");
  await game.hasBrick({ column: 4 });
  await game.press("Escape");
  await expect(game.dialog).toBeHidden();
});

test("an action takes several keys, and the Keys module shows them", async ({ page, game, server }) => {
  await game.open(server.url + SEED);
  const keyboard = await game.settings("Keyboard");
  await keyboard.getByRole("button", { name: "Add to Move left" }).click();
  await game.press("j");
  await keyboard.getByRole("button", { name: "Remove X from Rotate right" }).click();
  await game.press("Escape");
  await expect(page.locator(".module .key-list")).toContainText(/Move\s*←\s*J\s*→\s*Rotate right\s*↑\s*Rotate left/);

  await game.start(server.url + SEED);
  await game.press("j", "ArrowLeft", "x");
  await game.hasBrick({ column: 2, outline: "##./.##" });
});

test("binding a key that another action has says so, and names an action left without one", async ({ game, server }) => {
  await game.open(server.url + SEED);
  const keyboard = await game.settings("Keyboard");
  await keyboard.getByRole("button", { name: "Add to Move left" }).click();
  await game.press("Space");
  await expect(game.dialog.getByText("Space is now Move left, and no longer Hard drop.")).toBeInViewport();
  await expect(game.dialog.getByText("No key for: Hard drop")).toBeInViewport();
  await expect(keyboard.getByRole("button", { name: "Press a key" }), "Space does not press the button again").toHaveCount(0);
});

test("settings are exported, reset and imported", async ({ page, game, server }) => {
  await game.open(server.url, { theme: "bubble", das: 77 });
  const backup = await game.settings("Export");
  const download = page.waitForEvent("download");
  await backup.getByRole("button", { name: "Export" }).click();
  const file = await readFile(await (await download).path(), "utf8");
  await backup.getByRole("button", { name: "Reset" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "classic");

  const importing = async (text: string) => {
    const chooser = page.waitForEvent("filechooser");
    await backup.getByRole("button", { name: "Import" }).click();
    await (await chooser).setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
  };
  await importing(file.replace("77", '"fast"'));
  await expect(game.dialog).toContainText("mine.json has a bad value for “das”");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "classic");
  // As Notepad saves it.
  await importing(`\uFEFF${file.replaceAll("\n", "\r\n")}`);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "bubble");
  await expect(game.dialog.getByLabel("DAS")).toHaveValue("77");
});

test("a file from a site with other themes keeps its other settings", async ({ page, game, server }) => {
  await game.open(server.url);
  const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from('{"version":1,"theme":"neon","das":77}') };
  await (await game.settings("Export")).locator("input[type=file]").setInputFiles(file);
  await expect.poll(async () => (await page.request.get(`${server.url}api/v1/settings`)).json()).toEqual({ version: 1, das: 77 });
});

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("two tabs do not undo each other's changes", async ({ context, game, site }) => {
      const other = new Game(await context.newPage());
      await game.open(site);
      await other.open(site);
      await (await game.settings()).getByLabel("Theme").selectOption("Bubble");
      await (await other.settings()).getByLabel("Grid lines").uncheck();
      await (await game.settings()).getByLabel("Cell size").fill("20");
      await game.press("Tab");
      for (const tab of [game, other]) {
        await tab.open(site);
        await expect(tab.page.locator("html[data-theme=bubble][data-grid=false]")).toHaveCount(1);
        expect((await boxOf(tab.root.locator("table.wall"))).width).toBe(12 * 20);
      }
    });

    test("the first paint has the player's theme and page colour", async ({ page, game, site }) => {
      await game.open(site);
      const colour = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      const light = await colour();
      const look = await game.settings();
      await look.getByLabel("Theme").selectOption("Window");
      await look.getByLabel("Page").selectOption("Dark");
      const dark = await colour();
      expect(dark).not.toBe(light);

      await page.route("**/boot.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
      await page.reload();
      await expect(page.locator("html")).toHaveAttribute("data-theme", "window");
      expect(await colour()).toBe(dark);
    });
  });
}

test("a change made while the server is down holds, and reaches it later", async ({ page, game, server, allowConsole }) => {
  allowConsole(/Failed to load resource/);
  await game.open(server.url + SEED);
  await server.stop();
  await game.press("t");
  await expect(page.getByText("Your settings are not saved on the server yet")).toBeVisible();
  await server.start();
  await game.open(server.url + SEED);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "window");
  const stored = async () => (await page.request.get(`${server.url}api/v1/settings`)).json();
  await expect.poll(stored).toMatchObject({ theme: "window" });
});

test("a half-typed number, a ninth key and another program's file change nothing", async ({ page, game, server }) => {
  const mine = { das: 77, "keys.left": [..."12345678"].map((digit) => `Digit${digit}`) };
  await game.open(server.url, mine);
  await (await game.settings()).getByLabel("Cell size").pressSequentially("200");
  await game.press("Tab");
  await expect(game.dialog).toContainText("use a number from 8 to 120");
  await (await game.settings("Handling")).getByLabel("DAS").focus();
  await game.press("End", "Backspace", "Backspace", "Tab");
  await expect(game.dialog.getByLabel("DAS")).toHaveValue("77");

  await (await game.settings("Keyboard")).getByRole("button", { name: "Add to Move left" }).click();
  await game.press("Space");
  await expect(game.dialog).toContainText("Move left has 8 already. Remove one first.");

  const file = { name: "package.json", mimeType: "application/json", buffer: Buffer.from('{"version":1,"name":"other"}') };
  await (await game.settings("Export")).locator("input[type=file]").setInputFiles(file);
  await expect(game.dialog).toContainText("package.json is not a file of Brickfall’s settings");
  expect(await page.evaluate(() => JSON.parse(localStorage["brickfall:/:settings"]).settings)).toEqual({ version: 1, ...mine });
});

test("soft drop can be entered as an SDF", async ({ game, server }) => {
  await game.open(`${server.url}play/zen/${SEED}&gravity=off`);
  const handling = await game.settings("Handling");
  await handling.getByLabel("This speed is in").selectOption("SDF");
  await expect(handling.getByLabel("Soft-drop speed")).toHaveValue("10");
  await handling.getByLabel("Soft-drop speed").fill("2");
  await game.press("Escape", "Enter");
  await game.is("playing");
  await game.hold("ArrowDown", 1010);
  // One row at the press, and six in the second after it.
  await game.hasBrick({ row: 7 });
});

test("the player chooses the figures beside the wall", async ({ page, game, server }) => {
  const shown = () => game.root.locator("[data-stat]:visible").evaluateAll((all) => all.map((each) => each.getAttribute("data-stat")));
  await game.open(`${server.url}play/marathon/${SEED}`);
  expect(await shown()).toEqual(["score", "lines", "level", "left", "pps"]);
  const figures = await game.settings("Figures");
  await figures.getByLabel("Time").selectOption("Always");
  await figures.getByLabel("PPS").selectOption("Never");
  for (const name of ["Finesse %", "Bricks placed"]) await figures.getByLabel(name).check();
  await page.reload();
  await game.is("ready");
  expect(await shown()).toEqual(["score", "lines", "level", "time", "left", "finesse", "bricks"]);

  await game.press("Enter", "Space", "ArrowLeft", "ArrowRight", "Space");
  await expect(game.stat("bricks")).toHaveText("2");
  await expect(game.stat("finesse")).toHaveText("50%");
  await game.wait(700);
  await expect(game.stat("time"), "the clock runs between two rows of fall").toHaveText(/^0:00\.[67]/);
});
