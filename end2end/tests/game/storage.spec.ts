// A game that outlives its tab, and storage that cannot be relied on.

import { Game, SEED, test } from "../../harness/game.ts";
import { expect, HOSTS, onLan } from "../../harness/index.ts";

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("a reloaded game comes back paused, exactly as it was, and still counts", async ({ game, site }) => {
      await game.start(onLan(site));
      await game.press("ArrowLeft", "Space", "x", "ArrowRight");
      await game.wait(1000);
      const [wall, score] = [await game.wall(), await game.stat("score").innerText()];
      await game.open(onLan(site));
      await game.is("paused");
      await game.press("p");
      expect(await game.wall()).toEqual(wall);
      await expect(game.stat("score")).toHaveText(score);
      await game.topOut();
      await expect(game.result).toContainText(/rank 1/i);
      await game.open(onLan(site));
      await game.is("ready");
    });
  });
}

test("a killed tab's game comes back, at most one brick behind", async ({ context, page, game, server }) => {
  await game.start(`${server.url}play/marathon/`);
  await game.press("Space", "c", "ArrowLeft", "Space");
  const wall = await game.wall();
  await game.press("ArrowRight");
  const crashed = page.waitForEvent("crash");
  void (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;

  const revived = new Game(await context.newPage());
  await revived.open(`${server.url}play/marathon/`);
  await revived.is("paused");
  expect(await revived.wall()).toEqual(wall);
});

test("a second tab takes a game over, and the first lets go", async ({ context, game, server }) => {
  await game.start(server.url);
  await game.press("Space");
  const other = new Game(await context.newPage());
  await other.open(server.url);
  await other.is("paused");
  await game.is("ready");
  await expect(game.root).toContainText("Your game goes on in another tab.");
  expect([await game.lockedCells(), await other.lockedCells()]).toEqual([0, 4]);
});

test("each mode keeps its own game", async ({ game, server }) => {
  await game.start(server.url);
  await game.press("Space");
  for (const path of ["play/marathon/", SEED]) {
    await game.open(server.url + path);
    await game.is("ready");
  }
  await game.open(`${server.url}play/classic/`);
  await game.is("paused");
});

const TROUBLES = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`with storage ${trouble} a game plays and is saved, and the page says what it cannot keep`, async ({ page, game, server }) => {
    await page.addInitScript(cause);
    await game.start(server.url);
    await game.press("t");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "window");
    const notice = page.getByText("storage is blocked or full");
    await expect(notice).toBeVisible();
    await game.topOut();
    await expect(game.result).toContainText("Saved · rank 1");
    await notice.getByRole("button", { name: "Dismiss" }).click();
    await expect(notice).toBeHidden();
  });
}

const DAMAGE: Record<string, (value: string) => string> = {
  "cut short": (value) => value.slice(0, -9),
  "of another shape": () => '{"settings":7,"replay":null}',
  "with a bad replay": (value) => value.replace(/"replay":"..../, '"replay":"AAAA'),
};

for (const [damage, spoil] of Object.entries(DAMAGE)) {
  test(`stored values ${damage} are reported, and the game plays`, async ({ page, game, exported }) => {
    await game.start(exported.url);
    await game.press("t");
    await game.end();
    await game.press("Enter", "Space");
    await page.goto(`${exported.url}scores/classic/`);
    const spoiled = (await page.evaluate(() => Object.entries<string>(localStorage))).map(([key, value]) => [key, spoil(value)]);
    expect(spoiled.length).toBe(4);
    await page.evaluate((entries) => entries.forEach(([key, value]) => localStorage.setItem(key, value)), spoiled);

    await game.start(exported.url);
    await expect(page.getByText("was damaged, and could not be kept")).toBeVisible();
    await game.topOut();
    await expect(game.result).toContainText("Rank 1 on this device");
  });
}
