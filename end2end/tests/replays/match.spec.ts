// A versus match in the viewer.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { HOSTS, expect, expectAccessible, onLan } from "../../harness/index.ts";
import { ROOT } from "../../harness/programs.ts";
import { LONE_SEAT, SPRINT, TRIO, file, fragment, sample, test } from "../../harness/viewer.ts";

interface Stored {
  rounds: { end: number; winner: number; walls: string[][] }[];
}

/** How the engine's own tests, which run natively, find each round to end. */
const STORED = JSON.parse(readFileSync(join(ROOT, "engine/tests/matches/trio.json"), "utf8")) as Stored;
const MEI = "Mei <b>美</b>";

/** Each wall's stack as rows of letters, the followed or the player's own first. */
const stacks = (page: Page) =>
  page.locator(":is(.game, .other-seat, .rival) table.wall").evaluateAll((walls: HTMLTableElement[]) => {
    const letter = ({ classList }: Element) => (classList.length === 1 ? classList[0] : ".");
    return walls.map((wall) => [...wall.rows].map((row) => [...row.cells].map(letter).join("")));
  });

const names = (page: Page) => page.locator(".walls .seat-name");
const fates = (page: Page) => page.locator(".seat-wall strong");

/** The sample under another name for its third seat, with its checksum mended. */
function renamed(name: string): Buffer {
  const length = [];
  for (let rest = name.length; rest > 0; rest >>= 7) length.push((rest & 0x7f) | (rest > 0x7f ? 0x80 : 0));
  const start = TRIO.indexOf("\x04\x00\x00\x00") + 3;
  const bytes = Buffer.concat([TRIO.subarray(0, start), Buffer.from(length), Buffer.from(name), TRIO.subarray(start + 1)]);
  const sum = bytes.subarray(0, -4).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  bytes.writeInt32LE(sum, bytes.length - 4);
  return bytes;
}

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("the stored match ends on the same cells and winners as natively", async ({ page, site, game, viewer }) => {
      await viewer.open(site, TRIO);
      await expect(names(page)).toHaveText([MEI, "Bot level 4", "Player 3"]);
      await expect(page.locator(".about .outcome")).toHaveText(`${MEI} won`);
      const score = [0, 0, 0];
      for (const [index, { end, winner, walls }] of STORED.rounds.entries()) {
        await viewer.button(`Round ${index + 1}`).click();
        await expect(viewer.seekBar).toHaveAttribute("max", String(end));
        await viewer.seek(end - 1000);
        await expect(page.locator(".round-bar b")).toHaveText(score.join(" : "));
        if (index === 0) await viewer.button("Play").click();
        await game.wait(1500);
        score[winner] += 1;
        await expect(fates(page)).toHaveText(walls.map((_, seat) => (seat === winner ? "Winner" : "KO")));
        await expect(page.locator(".round-bar b")).toHaveText(score.join(" : "));
        expect(await stacks(page)).toEqual(walls);
      }
    });

    test("a match is picked, saved as it was, and shared", async ({ page, site, viewer }) => {
      await page.goto(`${onLan(site)}replay/`);
      await expect(viewer.button("Choose a file")).toBeVisible();
      await page.locator("input[type=file]").setInputFiles(file("final.brickfall", TRIO));
      await expect(names(page)).toHaveCount(3);

      const download = page.waitForEvent("download");
      await viewer.button("Save file").click();
      expect((await download).suggestedFilename()).toBe("versus-2-1-0.brickfall");
      expect((await readFile(await (await download).path())).equals(TRIO)).toBe(true);
      await viewer.button("Share link").click();
      await expect(page.locator(".shared input")).toHaveValue(`${onLan(site)}replay/${fragment(TRIO)}`);
    });
  });
}

test("a link opens its round, seat and moment, with that seat's review", async ({ page, site, viewer }) => {
  await page.goto(`${site}replay/${fragment(TRIO)}&round=2&seat=2&at=41739`);
  await expect(viewer.button("Round 2")).toHaveAttribute("aria-pressed", "true");
  await expect(viewer.seekBar).toHaveValue("41739");
  await expect(viewer.button("Play")).toBeVisible();
  await expect(names(page)).toHaveText(["Bot level 4", MEI, "Player 3"]);
  await expect(page.locator(".followed .meter b")).toHaveText(/^[1-9]/);
  const missed = viewer.findings.filter({ hasText: "Could have cancelled" });
  await expect(missed.getByRole("link")).toHaveAttribute("href", /play\/versus\/#replay=[\w-]+&round=2&seat=2&at=41739$/);
  await expect(missed).toContainText(/garbage waiting: [1-9]/);
  await page.clock.resume();
  await expectAccessible(page);
});

test("Take over plays on in the followed seat, and the match that follows opens in the viewer", async ({ page, site, game, viewer }) => {
  await page.goto(`${site}replay/${fragment(TRIO)}&round=3&seat=3&at=15000`);
  await expect(viewer.button("Play")).toBeVisible();
  const walls = await stacks(page);
  await viewer.button("Take over").click();
  await expect(page.locator(".game")).toHaveAttribute("data-state", "ready");
  await expect(page.locator(".start")).toContainText("Play on from this moment");
  await expect.poll(() => stacks(page)).toEqual(walls);

  // The other two have won a round each, so this one decides the match.
  await expect(async () => {
    await game.press("Enter");
    await expect(page.locator(".game")).not.toHaveAttribute("data-state", "ready", { timeout: 200 });
  }).toPass();
  await game.wait(1600);
  await expect(page.locator(".game")).toHaveAttribute("data-state", "playing");
  const skip = page.getByRole("button", { name: "Skip to the end" });
  while (!(await skip.isVisible())) await game.press("Space");
  await game.wait(1000);
  await skip.click();
  const watch = page.getByRole("link", { name: "Watch and review" });
  while (!(await watch.isVisible())) await game.wait(1000);
  await game.wait(600);
  await watch.click();

  await viewer.button("Round 3").click();
  await viewer.seek(15_000);
  await expect(names(page)).toHaveText(["Player", /^Bot A/, "Bot B level 4"]);
  expect(await stacks(page)).toEqual(walls);
});

test("Try again from here opens the versus page on the review's position", async ({ page, site, viewer }) => {
  await viewer.open(site, TRIO);
  await viewer.findings.first().getByRole("button").click();
  const walls = await stacks(page);
  await viewer.findings.first().getByRole("link").click();
  await expect(page.locator(".start")).toContainText("Play on from this moment");
  await expect.poll(() => stacks(page)).toEqual(walls);
});

test("the keyboard alone follows another seat and chooses a round", async ({ page, site, game, viewer }) => {
  await viewer.open(site, TRIO, 20_000);
  const [first, second, third] = await stacks(page);
  const shown = () => Promise.all([".replay-figures dl", ".review .height", ".review ol"].map((part) => page.locator(part).innerHTML()));
  await expect(viewer.findings.first()).toBeVisible();
  const before = await shown();

  await viewer.button("Round 3").focus();
  await game.press("Tab", "Tab", "Enter");
  await expect(names(page)).toHaveText(["Player 3", MEI, "Bot level 4"]);
  await expect(page.locator(".other-seat button").last()).toBeFocused();
  expect(await stacks(page)).toEqual([third, first, second]);
  await expect(viewer.findings.first()).toBeVisible();
  for (const [index, part] of (await shown()).entries()) expect(part).not.toBe(before[index]);

  await game.press("Shift+Tab", "Shift+Tab", "Enter");
  await expect(page.locator(".subject")).toHaveText("Player 3Round 3");
  await expect(viewer.button("Round 3")).toBeFocused();
  await expect(viewer.seekBar).toHaveValue("1500");
});

test("any of fifty seats can be found and followed", async ({ page, site, viewer }) => {
  await viewer.open(site, sample("samples/crowd"), 10_000);
  await expect(page.locator(".walls table.wall")).toHaveCount(50);
  await page.getByRole("button", { name: "Follow Player 50" }).click();
  await expect(names(page).first()).toHaveText("Player 50");
  await page.locator(".standings button").first().click();
  await viewer.seek(Number(await viewer.seekBar.getAttribute("max")));
  await expect(fates(page).first()).toHaveText("Winner");
  await expect(page.locator(".transport")).toBeInViewport();
  await expect(page.locator(".about")).toContainText("Only a match of up to four players can be taken over.");
  await expect(viewer.button("Take over")).toHaveCount(0);
});

test("a bad match says why, and leaves the open replay as it is", async ({ page, site, viewer }) => {
  await viewer.open(site, SPRINT);
  const changed = (at: number, byte: number) => Buffer.from(TRIO).fill(byte, at, at + 1);
  for (const [bytes, why] of [
    [changed(5, 2), "is from a newer release"],
    [changed(200, 0xee), "is damaged."],
    [TRIO.subarray(0, 900), "it is cut short"],
    [Buffer.concat([TRIO], 9 << 20), "over the limit of 8 MiB"],
  ] as const) {
    await page.locator("input[type=file]").setInputFiles(file("bad.brickfall", bytes));
    await expect(page.locator(".opener .error")).toContainText(why);
  }
  await expect(page.locator(".about .outcome")).toHaveText("0:44.597");
});

test("a match that is too long for a link opens from a file, and says what it cannot do", async ({ page, site, viewer }) => {
  await viewer.open(site, SPRINT);
  await page.locator("input[type=file]").setInputFiles(file("long.brickfall", renamed("n".repeat(3 << 20))));
  await expect(names(page).last()).toHaveText("n".repeat(40));
  await expect(page.locator(".about")).toContainText("too long to take over");
  await viewer.button("Share link").click();
  await expect(page.locator(".shared")).toContainText("too long for a link");
  await page.goBack();
  await expect(page.locator(".about .outcome")).toHaveText("0:44.597");
});

test("one seat's replay plays by itself, and says why it cannot be taken over", async ({ page, site, viewer }) => {
  await viewer.open(site, LONE_SEAT, 20_000);
  await expect(page.locator(".about")).toContainText(/^Versus0:33\.298.*one seat of a match/);
  await expect(page.locator(".game .meter")).toBeVisible();
  await expect(viewer.findings.first()).toBeVisible();
  await expect(page.locator("main").getByText(/^(Take over|Race|Try again from here)$/)).toHaveCount(0);
  await viewer.button("Copy fumen").click();
  await expect(page.locator(".shared input")).toHaveValue(/^v115@/);
});

test("a solo page refuses a match or a seat, to take over or to race", async ({ page, site, game }) => {
  for (const bytes of [TRIO, LONE_SEAT]) {
    await page.goto("about:blank");
    await game.open(`${site}play/marathon/${fragment(bytes)}&at=5000`);
    await expect(page.locator(".start .message")).toContainText("of another mode");
    await game.open(`${site}play/sprint/${fragment(bytes, "rival")}`);
    await expect(page.locator(".race [role=status]")).toContainText("of another mode");
  }
});
