// Finding an event, entering it and playing its attempts.

import { adminEvent, createEvent, Entrant } from "../harness/event.ts";
import { expect, expectAccessible, test } from "../harness/index.ts";

test.use({ timezoneId: "Asia/Kathmandu" });

test("a player finds a private event by its code, and uses up two attempts by keyboard alone", async ({ page, server, allowConsole }) => {
  allowConsole(/403.*events\/find/);
  const { url } = await createEvent(server, "classic", ["--attempts", "2", "--private"]);
  const ann = new Entrant(page);
  const type = async (text: string) => {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };
  await page.goto(`${server.url}play/`);
  await page.getByRole("link", { name: /^Events/ }).click();
  await expect(page.getByRole("button", { name: "Join" })).toBeEnabled();
  await page.getByLabel("Event code").focus();
  await type("000000");
  await expect(page.getByText("No event has that code.")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Event code").clear();
  await type(url.slice(-6).toLowerCase());

  await expect(page.getByLabel("Your name")).toBeFocused();
  await expect(page.locator(".local-time").first()).toContainText("GMT+5:45");
  await expectAccessible(page);
  await type("Ann");
  await expect(ann.screen).toContainText("Attempts left: 2");
  for (const bricks of [["Space", "Space"], ["Space"]]) {
    await ann.game.press("Enter");
    await ann.game.is("playing");
    await ann.game.press(...bricks);
    await ann.end();
    await expect(ann.screen).toContainText(/Saved.*Place 1 of 1/);
  }
  await expect(ann.screen).toContainText("You have no attempt left.");
  await expect(ann.playButton).toBeHidden();
  await expect(ann.leaders).toHaveText([/^1Ann\d+$/]);
  await expectAccessible(page);

  await ann.game.open(server.url);
  await expect(page.locator("table.short tr")).toHaveCount(0);
});

test("a reload and a second tab go on with the same attempt, which no other page takes", async ({ page, context, server }) => {
  const { url } = await createEvent(server, "classic", ["--attempts", "1"]);
  const [ann, tab] = [new Entrant(page), new Entrant(await context.newPage())];
  await ann.enter(url, "Ann");
  await ann.begin(2);
  await page.reload();
  await ann.game.is("paused");
  await tab.game.open(server.url);
  await tab.game.is("ready");

  await tab.game.open(url);
  await tab.game.is("paused");
  await expect(ann.screen).toContainText(/another tab.*no attempt left/);
  expect(await tab.game.lockedCells()).toBe(8);
  await tab.game.press("e");
  await expect(tab.screen).toContainText("Place 1 of 1");
});

test("a race cannot be paused by accident, and a reload costs its attempt", async ({ page, server }) => {
  const ann = new Entrant(page);
  await ann.enter((await createEvent(server, "ultra", ["--attempts", "2"])).url, "Ann");
  await ann.begin(1);
  await ann.game.press("p");
  await expect(page.locator(".announcement")).toHaveText("Press again to give up");
  await ann.game.is("playing");
  await page.reload();
  await expect(ann.screen).toContainText(/does not count.*Attempts left: 1/);
});

test("a result outlasts a killed server, and a game that is too late is told so", async ({ page, server, allowConsole }) => {
  allowConsole(/ERR_(CONNECTION|EMPTY)/);
  const { id, url } = await createEvent(server, "classic", ["--grace", "0"]);
  const ann = new Entrant(page);
  await ann.enter(url, "Ann");
  await ann.begin(1);
  await server.stop();
  await ann.end();
  await expect(ann.screen).toContainText("Not saved yet");
  await ann.playButton.click();
  await expect(ann.screen).toContainText("it costs nothing");
  await server.start();
  await expect(ann.screen).toContainText(/Saved.*Place 1 of 1/, { timeout: 15_000 });

  await ann.begin(3);
  await adminEvent(server, "close", id);
  allowConsole(/409.*scores/);
  await expect(ann.screen).toContainText("The game came after the standings were final.", { timeout: 15_000 });
  await expect(ann.leaders.locator("a[href*=replay]")).toBeVisible();
});
