// Names, recovery codes, and a player's own data.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, onLan, test } from "../harness/index.ts";
import { MEI, serveSample } from "../harness/sample.ts";

async function finishGame(page: Page): Promise<void> {
  const game = page.locator(".game");
  await expect(game).toHaveAttribute("data-state", "ready");
  await page.keyboard.press("Enter");
  await expect(game).toHaveAttribute("data-state", "playing");
  while ((await game.getAttribute("data-state")) === "playing") await page.keyboard.press("Space");
}

async function saveName(page: Page, name: string): Promise<void> {
  await page.locator("form.save-score input").fill(name);
  await page.locator("form.save-score").getByRole("button").first().click();
  await expect(page.locator(".standing")).toContainText(name);
}

async function openAccount(page: Page): Promise<void> {
  await page.locator(".site-header [data-open=settings]").click();
  await page.locator("#settings-account summary").click();
}

const button = (page: Page, name: string) => page.getByRole("dialog").getByRole("button", { name });

/** Presses a button that asks for confirmation and then loads the page afresh. */
async function confirmAndReload(page: Page, name: string): Promise<void> {
  page.once("dialog", (question) => void question.accept());
  await Promise.all([page.waitForEvent("load"), button(page, name).click()]);
}

test("the code offered with my first name brings me to another device", async ({ page, server, allowConsole }) => {
  await page.goto(server.url);
  await expect(page.locator(".game")).toHaveAttribute("data-state", "ready");
  await Promise.all([page.waitForResponse(/api\/v1\/settings/), page.keyboard.press("KeyT")]);
  await finishGame(page);
  await saveName(page, "Ann");
  await expect(page.locator(".site-header .own-name")).toHaveText(["Ann", "Ann"]);
  await page.locator(".result").getByRole("button", { name: "Get a recovery code" }).click();
  await expect(page.getByLabel("Your name on the leaderboards")).toHaveValue("Ann");
  await button(page, "Get a recovery code").click();
  const output = page.locator(".account output");
  await expect(output).toHaveText(/^(\w{4}-){5}\w{4}$/);
  await expect(output).toBeInViewport();
  await expectAccessible(page);

  // Under another host name the browser has other cookies and storage, as another device would.
  const phone = await page.context().newPage();
  await phone.goto(onLan(server.url));
  await finishGame(phone);
  await expect(phone.locator(".standing")).toContainText("Saved");
  await openAccount(phone);
  allowConsole(/status of 404/);
  await phone.getByLabel("Enter a code").fill("0000-0000-0000-0000-0000-0000");
  await button(phone, "Recover").last().click();
  await expect(phone.getByText("No player has that code.")).toBeVisible();

  await phone.getByLabel("Enter a code").fill((await output.innerText()).toLowerCase());
  await Promise.all([phone.waitForEvent("load"), phone.keyboard.press("Enter")]);
  await expect(phone.locator("html")).toHaveAttribute("data-theme", "window");
  await expect(phone.locator("table.games tr"), "the best, and the games of both devices").toHaveCount(3);
  await phone.goto(`${onLan(server.url)}scores/classic/`);
  await expect(phone.locator("tr.mine .name")).toHaveText("Ann");
});

test("a friend starts as a new player from the result screen", async ({ page, server }) => {
  await serveSample(server);
  await page.context().addCookies([{ ...MEI.cookie, url: server.url }]);
  await page.goto(server.url);
  await finishGame(page);
  await expect(page.locator(".standing")).toContainText("Mei");
  await page.locator(".result").getByRole("button", { name: "Not you?" }).click();
  await confirmAndReload(page, "Start as a new player");

  await expect(page.locator("html")).toHaveAttribute("data-theme", "classic");
  await expect(page.locator("table.games tr")).toHaveCount(0);
  await finishGame(page);
  await saveName(page, "Bob");
  await page.goto(`${server.url}scores/classic/day/`);
  await expect(page.locator("tbody .name")).toHaveCount(2);
  await expect(page.locator("tr.mine .name")).toHaveText("Bob");
});

test("what is still unsent goes to its own player before a new one starts", async ({ page, server, allowConsole }) => {
  allowConsole(/Failed to load resource/);
  await page.goto(server.url);
  await page.request.patch(`${server.url}api/v1/me`, { data: { name: "Ann" } });
  await page.route(/api\/v1\/(scores|settings)$/, (route) => route.abort());
  await expect(page.locator(".game")).toHaveAttribute("data-state", "ready");
  await page.keyboard.press("KeyT");
  await finishGame(page);
  await expect(page.locator(".standing")).toContainText("Not saved yet");
  const { code } = await (await page.request.post(`${server.url}api/v1/me/recovery-code`, { data: {} })).json();

  await page.goto(`${server.url}scores/classic/`);
  await openAccount(page);
  page.once("dialog", (question) => void question.accept());
  await button(page, "Start as a new player").click();
  await expect(page.getByRole("dialog")).toContainText("the server is not answering");
  await page.unrouteAll();
  await confirmAndReload(page, "Start as a new player");
  await expect(page.locator("tbody tr:not(.mine) .name")).toHaveText("Ann");
  await page.request.post(`${server.url}api/v1/me/recover`, { data: { code } });
  expect(await (await page.request.get(`${server.url}api/v1/settings`)).json()).toMatchObject({ theme: "window" });
});

test("a lost cookie costs no settings, and the name is asked for again", async ({ context, page, server }) => {
  await serveSample(server);
  await context.addCookies([{ ...MEI.cookie, url: server.url }]);
  const stored = async () => (await page.request.get(`${server.url}api/v1/settings`)).json();
  const settings = await stored();
  expect(settings).toHaveProperty("theme");
  await Promise.all([page.waitForResponse(/api\/v1\/tickets/), page.goto(server.url)]);
  await context.clearCookies();
  await finishGame(page);
  await expect(page.locator(".standing")).toContainText("if you give a name");
  await expect(page.locator("form.save-score")).toBeVisible();

  for (const path of ["scores/classic/", ""]) {
    await page.goto(server.url + path);
    await expect(page.locator("html")).toHaveAttribute("data-theme", settings.theme);
  }
  await expect.poll(stored).toEqual(settings);
});

test("I rename myself, download my data and delete it all", async ({ page, server, allowConsole }) => {
  await serveSample(server);
  await page.context().addCookies([{ ...MEI.cookie, url: server.url }]);
  await page.goto(`${server.url}play/sprint/`);
  await openAccount(page);
  const [name, board] = [page.getByLabel("Your name on the leaderboards"), page.locator("table.scores")];

  allowConsole(/status of 409/);
  await name.fill("ZOË");
  await name.press("Enter");
  await expect(page.getByRole("dialog").getByText("Someone has that name")).toBeVisible();
  await name.fill("<i>美</i>");
  await name.press("Enter");
  await expect(board).toContainText("<i>美</i>");

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download my data").click()]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({ player: { id: MEI.id }, games: { length: 19 } });

  page.once("dialog", (question) => void question.dismiss());
  await button(page, "Delete everything").click();
  expect((await page.request.get(`${server.url}player/${MEI.id}/`)).status()).toBe(200);
  await confirmAndReload(page, "Delete everything");
  await expect(board.locator("tr")).toHaveCount(6);
  expect((await page.request.get(`${server.url}player/${MEI.id}/`)).status()).toBe(404);
});
