import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { HOSTS, brickfall, expect, expectAccessible, onLan } from "../../harness/index.ts";
import { ROOT } from "../../harness/programs.ts";
import { SPRINT, file, fragment, sample, test } from "../../harness/viewer.ts";

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("a replay plays, pauses, changes speed and steps, with its keys lit", async ({ page, site, game, viewer }) => {
      await viewer.open(site, SPRINT);
      const position = async () => Number(await viewer.seekBar.inputValue());
      for (const [speed, factor] of [["0.25×", 0.25], ["8×", 8]] as const) {
        await page.getByLabel("Speed", { exact: true }).selectOption({ label: speed });
        const before = await position();
        await viewer.button("Play").click();
        await game.wait(1000);
        await viewer.button("Pause").click();
        await game.wait(1000);
        expect(((await position()) - before) / factor / 1000).toBeCloseTo(1, 1);
      }

      await viewer.seek(1500);
      await expect(page.locator("[data-key=hard_drop]")).not.toHaveClass("down");
      await viewer.button("Next brick").click();
      await expect(page.locator("[data-key=hard_drop]")).toHaveClass("down");
      await game.press("ArrowRight", "ArrowRight", "ArrowLeft");
      expect(await game.lockedCells()).toBe(8);

      await viewer.seek(46_000);
      await viewer.button("Play").click();
      await game.wait(200);
      await expect(game.stat("time")).toHaveText("0:44.597");
      await expect(viewer.button("Play")).toBeVisible();
    });

    test("seeking back and forth shows the same game, whatever the viewer's handling", async ({ page, site, game, viewer }) => {
      await viewer.open(site, SPRINT);
      const moments = [30_000, 5000, 46_097, 17_123];
      const walls = [];
      for (const at of moments) walls.push(await viewer.seek(at));
      expect(new Set(walls.map(String)).size).toBe(moments.length);
      await expect(page.locator(".seek .clears").first()).toHaveAttribute("d", /^(M\d+ 15v-\d+){10,}$/);

      await game.open(site, { das: 0, arr: 0, soft_drop: 1 });
      await viewer.open(site, SPRINT);
      for (const index of [3, 2, 1, 0]) expect(await viewer.seek(moments[index])).toEqual(walls[index]);
    });

    test("a game that has just been played opens from its result and from the list", async ({ page, site, game }) => {
      await game.start(site);
      await game.topOut();
      const score = await game.stat("score").innerText();
      await game.wait(600);
      await page.getByRole("link", { name: "Watch and review" }).click();
      await expect(page.locator(".about .outcome")).toHaveText(score);

      await game.open(site);
      await page.locator("table.games a[href*='#game=']").first().click();
      await expect(page.locator(".about .outcome")).toHaveText(score);
    });

    test("a file is opened, saved and shared", async ({ page, site, viewer, scratch }) => {
      await page.goto(`${onLan(site)}replay/`);
      const chooser = page.waitForEvent("filechooser");
      await viewer.button("Choose a file").click();
      await (await chooser).setFiles(file("best.BRICKFALL", SPRINT));
      await expect(page.locator(".about .outcome")).toHaveText("0:44.597");

      const download = page.waitForEvent("download");
      await viewer.button("Save file").click();
      const saved = join(scratch, (await download).suggestedFilename());
      await (await download).saveAs(saved);
      expect(await readFile(saved)).toEqual(SPRINT);
      expect(JSON.parse(await brickfall("verify", saved))).toMatchObject({ mode: "sprint", time: 44_597 });

      await viewer.button("Share link").click();
      await expect(page.getByLabel("Text to share")).toHaveValue(`${onLan(site)}replay/${fragment(SPRINT)}`);
      await expect(page.getByText("Selected: now copy it")).toBeVisible();
    });
  });
}

test("a leaderboard's row opens on the server and in an export of it", async ({ page, server, game, scratch, hostFolder }) => {
  await game.start(server.url);
  await game.topOut();
  const score = await game.stat("score").innerText();
  await game.giveName("<b>Mei</b>");
  await brickfall("export", join(scratch, "site"), "--database", server.database);
  for (const site of [server.url, (await hostFolder(join(scratch, "site"))).url]) {
    await page.goto(`${site}scores/classic/`);
    await page.getByRole("link", { name: "Watch" }).click();
    await expect(page.locator(".about h2")).toHaveText("Classic · <b>Mei</b>");
    await expect(page.locator(".about .outcome")).toHaveText(score);
  }
});

test("a dropped file takes the place of the open one, and a bad one says what is wrong", async ({ page, site, viewer }) => {
  await viewer.open(site, SPRINT);
  const changed = (index: number, byte: number) => Buffer.from(SPRINT).fill(byte, index, index + 1);
  const bad = {
    "is damaged.": changed(200, 0xff),
    "is damaged: it is cut short.": SPRINT.subarray(0, -3),
    "is from a newer release": changed(4, 2),
    "is not a Brickfall replay.": Buffer.alloc(0),
    "is over the limit of 512 KiB": Buffer.alloc(600_000),
  };
  for (const [message, bytes] of Object.entries(bad)) {
    await page.locator(".opener input").setInputFiles(file("a.brickfall", bytes));
    await expect(page.locator("main").getByRole("alert")).toContainText(`a.brickfall ${message}`);
    await expect(page.locator("main").getByRole("alert")).toBeInViewport();
  }
  await expect(page.locator(".about h2")).toHaveText("Sprint");

  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "b.brickfall"));
    return data;
  }, [...sample("replays/classic")]);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.locator(".about h2")).toHaveText("Classic");
  await expect(page.locator(".game table.wall tr").first().locator("td")).toHaveCount(12);
});

test("a link that was cut, or that names another browser's game, says so", async ({ page, site }) => {
  await page.goto(`${site}replay/${fragment(SPRINT).slice(0, 20)}`);
  await expect(page.locator("main").getByRole("alert")).toContainText("cut short");
  await page.goto(`${site}replay/#game=classic:1-1`);
  await expect(page.locator("main").getByRole("alert")).toContainText("does not have that game");
});

test("the first release's replay of every mode plays to its result", async ({ site, game, viewer }) => {
  const results = JSON.parse(await readFile(join(ROOT, "engine/tests/replays/results.json"), "utf8"));
  for (const [mode, { score, lines }] of Object.entries<{ score: number; lines: number }>(results)) {
    await viewer.open(site, sample(`replays/${mode}`), 2 ** 31);
    await expect(game.stat("lines")).toHaveText(String(lines));
    await expect(game.stat("score")).toHaveText(score.toLocaleString("en"));
  }
});

test.describe(() => {
  test.use({ clock: "real" });
  test("the viewer is accessible", async ({ page, site, viewer }) => {
    await viewer.open(site, SPRINT, 20_000);
    await expect(viewer.findings).toHaveCount(3);
    await expectAccessible(page);
  });
});

test("the wall and its controls fit a phone, upright and on its side", async ({ page, server, viewer }) => {
  await viewer.open(server.url, SPRINT);
  for (const [width, height] of [[320, 568], [568, 320], [740, 360], [932, 430]]) {
    await page.setViewportSize({ width, height });
    for (const part of [page.locator(".game"), viewer.seekBar, page.getByLabel("Speed", { exact: true })]) {
      await expect(part, `at ${width}×${height}`).toBeInViewport({ ratio: 1 });
    }
  }
});

test("Space plays and pauses after a click on a button, and presses one that Tab led to", async ({ game, server, viewer }) => {
  await viewer.open(server.url, SPRINT);
  await viewer.button("Next brick").click();
  const stepped = await viewer.seekBar.inputValue();
  await game.press("Space");
  await expect(viewer.button("Pause")).toBeVisible();
  await game.press("Space");
  await expect(viewer.seekBar).toHaveValue(stepped);

  await viewer.button("Play").focus();
  await game.press("Tab", "Space");
  await expect(viewer.seekBar).not.toHaveValue(stepped);
  await expect(viewer.button("Play")).toBeVisible();
});
