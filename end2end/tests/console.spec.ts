// The host's console in a browser. What its forms do, and who may send them, is tested in `server/tests/it/console/`.

import { join } from "node:path";
import { Host, hostLink } from "../harness/host.ts";
import { expect, expectAccessible, onLan, test } from "../harness/index.ts";
import { chooseName, createRoom, memberRow } from "../harness/lobby.ts";
import { ROOT } from "../harness/programs.ts";
import { MEI, serveSample } from "../harness/sample.ts";

test.describe("in Berlin", () => {
  test.use({ timezoneId: "Europe/Berlin", locale: "en-GB" });

  test("times are typed and shown in the host's zone, and survive a refusal and going back", async ({ page, server, allowConsole }) => {
    allowConsole(/422/);
    const host = await Host.become(page, server);
    await page.getByRole("link", { name: "New event" }).click();
    await expect(page.getByText("Times are in Europe/Berlin")).toBeVisible();
    // The end follows the start, and this day has summer time.
    await host.fill({ title: " ", starts: "2041-07-01T18:30" });
    await page.getByRole("button", { name: "Create the event" }).click();
    await expect(page.getByRole("alert").filter({ hasText: "Type a title." })).toBeVisible();
    await expect(page.getByLabel("End", { exact: true })).toHaveValue("2041-07-01T19:30");
    await page.getByLabel("Title").fill("夏 Cup");
    await page.getByRole("button", { name: "Create the event" }).dblclick();
    await expect(page.locator("dd time")).toHaveText(["1 Jul 2041, 18:30", "1 Jul 2041, 19:30"]);
    const id = page.url().split("/").at(-2);
    const { event } = await (await page.request.get(`${server.url}api/v1/events/${id}`)).json();
    expect(event).toMatchObject({ title: "夏 Cup", starts: Date.UTC(2041, 6, 1, 16, 30), same_bricks: true, live_walls: false });

    await page.getByRole("link", { name: "Edit" }).click();
    await host.fill({ format: "knock_out", starts: "2041-12-01T09:00" });
    await host.open();
    await expect(page.locator(".rows li")).toHaveCount(1);
    await page.goBack();
    await expect(page.getByLabel("Start")).toHaveValue(/2041-12-01T09:00|2041-07-01T18:30/);
    await expect(page.locator("fieldset:visible")).toHaveAttribute("name", await page.getByLabel("Format").inputValue());
  });
});

test("without scripts the forms still work, in UTC", async ({ browser, server }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, timezoneId: "Asia/Shanghai" });
  const host = await Host.become(page, server);
  await host.open("event/");
  await expect(page.getByText("Times are in UTC")).toBeVisible();
  await host.fill({ title: "Cup", starts: "2041-07-01T18:30", ends: "2041-07-01T19:00" });
  await host.send(page.getByRole("button", { name: "Create the event" }));
  await expect(page.locator("dd time").first()).toHaveText("2041-07-01 18:30 UTC");
  await page.close();
});

test("a host on a LAN finds the way back, and bans a player by keyboard after a question", async ({ page, server }) => {
  await serveSample(server);
  await page.goto(onLan(await hostLink(server)));
  await page.getByLabel("Your name").fill("Teacher");
  await page.keyboard.press("Enter");
  await expect(page.locator(".done")).toHaveText("Became a host");
  await page.goto(onLan(`${server.url}player/${MEI.id}/`));
  await page.getByRole("link", { name: "Open in the console" }).press("Enter");
  await page.getByRole("link", { name: "Ban", exact: true }).press("Enter");
  await page.getByRole("link", { name: "Cancel" }).press("Enter");
  await page.getByRole("link", { name: "Ban", exact: true }).press("Enter");
  await page.getByRole("button", { name: "Ban the player" }).press("Enter");
  await expect(page.locator(".heading")).toContainText("Banned");

  await page.goto(onLan(`${server.url}how-to-play/`));
  await page.getByRole("navigation", { name: "Site" }).getByRole("link", { name: "Host" }).click();
  await page.getByRole("link", { name: "Log" }).click();
  await expect(page.locator(".log li").first()).toHaveText(/Banned a player Mei\s*Teacher/);
  await expect(page.locator(".log li")).toHaveCount(2);
});

test.describe("with a list of words", () => {
  test.use({ serveArgs: ["--site", join(ROOT, "server/tests/samples/words-1")] });

  test("a room refuses a listed word, and its player is told when a host closes it", async ({ page, browser, server }) => {
    const pupil = await browser.newPage();
    const code = await createRoom(pupil, server.url);
    await chooseName(pupil, "D4RN");
    await expect(pupil.getByText("That name is not allowed here.")).toBeVisible();
    await chooseName(pupil, "Darnell");
    await expect(memberRow(pupil, "Darnell")).toBeVisible();

    const host = await Host.become(page, server);
    await host.rename("Darnell", "Pupil 7");
    await expect(page.locator(".heading")).toHaveText(/Pupil 7\s*Name locked/);
    await host.open("room/");
    await page.getByLabel("The code of any room").fill(code);
    await host.confirm(page.getByRole("button", { name: "Close the room" }));
    await expect(pupil.getByText("This room has ended.")).toBeVisible();
    await pupil.close();
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the console is accessible when ${colorScheme}`, async ({ page, server }) => {
    await serveSample(server);
    await page.emulateMedia({ colorScheme });
    const host = await Host.become(page, server);
    await host.createEvent();
    await expectAccessible(page);
    for (const screen of ["event/", `player/${MEI.id}/`, `player/${MEI.id}/ban/`, "log/"]) {
      await host.open(screen);
      await expectAccessible(page);
    }
  });
}
