// Whole events, as a host and a room full of players live through them.

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { devices } from "@playwright/test";
import { Entrant } from "../harness/event.ts";
import { Host } from "../harness/host.ts";
import { expect, expectAccessible } from "../harness/index.ts";
import { Projector, standingsOn } from "../harness/projector.ts";
import { type Guest, test } from "../harness/room.ts";

test("an evening runs from the host's link to the podium, and a killed server loses nothing", async ({ page, server, scratch, guest, allowConsole }) => {
  test.slow();
  allowConsole(/Failed to load resource/);
  const site = join(scratch, "site");
  await mkdir(join(site, "names"), { recursive: true });
  await writeFile(join(site, "site.toml"), 'title = "School"');
  await writeFile(join(site, "names", "refused.txt"), "stink");
  server.args = ["--site", site];
  await server.restart();

  const host = await Host.become(page, server);
  const { id, code, invitation } = await host.createEvent({ title: "Winter Cup", mode: "classic", attempts: 2 });
  const projector = new Projector(await page.context().newPage());
  await projector.open(server.url, id);
  await expect(projector.code).toHaveText(code);

  const [ann, mei, cy] = [await guest(), await guest(devices["Pixel 7"]), await guest()].map((one) => new Entrant(one.page));
  await ann.enter(invitation, "Ann");
  await mei.enter(invitation.replace("/play/", "/zh/play/"), "小梅");

  await test.step("one rude name is refused, and the host changes another", async () => {
    await cy.page.goto(invitation);
    await cy.apply("ST1NKY");
    await expect(cy.page.locator(".event-entry .error")).toBeVisible();
    await cy.apply("Smelly");
    await cy.play(2);
    await expect(projector.names).toHaveText(["Smelly"]);
    await host.rename("Smelly", "Cy");
    await expect(projector.names).toHaveText(["Cy"]);
  });

  await test.step("a result that comes while the server is dead ties with one from before", async () => {
    await ann.play(4);
    await mei.begin(4);
    await server.stop("SIGKILL");
    await mei.end();
    await expect(projector.reconnecting).toBeVisible();
    await server.start();
    await expect(projector.names).toHaveText(["Ann", "小梅", "Cy"]);
    await expect(projector.ranks).toHaveText(["1", "1", "3"]);
  });

  await test.step("used-up attempts stay used up", async () => {
    await ann.play(1);
    await ann.page.reload();
    await expect(ann.screen).toContainText("attempt");
    await expect(ann.playButton).toBeHidden();
    expect((await ann.page.request.post(`${server.url}api/v1/events/${id}/attempts`, { data: {} })).status()).toBe(409);
  });

  await test.step("a late game counts during the grace period, and not after it", async () => {
    await cy.begin(6);
    await mei.begin(7);
    await mei.page.context().setOffline(true);
    await mei.end();
    await host.end(id);
    await cy.end();
    await expect(projector.names).toHaveText(["Cy", "Ann", "小梅"]);
    await host.end(id, "finish");
    const refused = mei.page.waitForResponse(/api\/v1\/scores$/);
    await mei.page.context().setOffline(false);
    expect((await (await refused).json()).code).toBe("event-too-late");
  });

  await projector.hasPodium(["Cy"], ["Ann", "小梅"]);
  await ann.page.goto(`${server.url}scores/event/${id}/`);
  expect(await standingsOn(ann.page)).toEqual(["1 Cy", "2 Ann", "2 小梅"]);
  await expect(ann.page.locator("tbody .watch a")).toHaveCount(3);
  const csv = await (await page.request.get(`${server.url}api/v1/events/${id}/standings.csv`)).text();
  expect(csv.trim().split("\r\n").map((row) => row.split(",", 2).join())).toEqual(["rank,name", "1,Cy", "2,Ann", "2,小梅"]);
});

test("a knock-out of five has three byes, a no-show and a champion", async ({ page, server, guest }) => {
  test.slow();
  const host = await Host.become(page, server);
  const { id, invitation } = await host.createEvent({ format: "knock_out", first_to: 1 });
  const projector = new Projector(await page.context().newPage());
  await projector.open(server.url, id);
  const players: Guest[] = [];
  for (const name of ["Ann", "Bo", "Cy", "Di", "Ed"]) {
    players.push(await guest());
    await new Entrant(players.at(-1)!.page).enter(invitation, name);
  }
  const [ann, bo, , di, ed] = players;
  const says = (player: Guest, words: string) => expect(player.page.locator(".why-wait")).toContainText(words);
  const play = async (winner: Guest, loser: Guest) => {
    for (const player of [winner, loser]) {
      await player.page.getByRole("button", { name: "Go to my match" }).click();
      await player.page.locator(".lobby .ready").click();
    }
    await loser.topOut();
    for (const player of [winner, loser]) {
      await player.sees("result");
      await expect(player.page.locator(".rematch")).toBeHidden();
      await player.page.getByRole("link", { name: "Back to the bracket" }).click();
    }
  };

  await host.confirm(page.getByRole("link", { name: "Draw the bracket" }));
  await expect(projector.page.locator(".bracket .bye bdi")).toHaveText(["Ann", "Bo", "Cy"]);
  await says(ann, "Semi-final: your rival is still to be decided.");
  await says(di, "Quarter-final: you play Ed.");
  await expectAccessible(di.page);

  await play(ed, di);
  await says(di, "Ed goes on");
  await bo.page.getByRole("button", { name: "Go to my match" }).click();
  await bo.sees("lobby");
  await expect(projector.page.locator(".bracket .met bdi")).toHaveText(["Bo", "Cy"]);
  await host.confirm(page.getByRole("link", { name: "Send Bo on" }));
  await expect(bo.page.locator(".room-closed")).toContainText("The bracket shows what comes next.");
  await bo.page.reload();
  await bo.page.getByRole("link", { name: "Back to the bracket" }).click();
  await says(bo, "Final");
  await ann.page.goto(`${server.url}play/event/`);
  await ann.page.getByRole("link", { name: /Cup/ }).click();
  await play(ed, ann);
  await expect(projector.page.locator(".bracket .due bdi")).toHaveText(["Ed", "Bo"]);
  await play(bo, ed);

  await says(bo, "You have won the knock-out!");
  await projector.hasPodium(["Bo"], ["Ed"], ["Ann", "Cy"]);
  await bo.page.locator(".bracket").getByRole("link", { name: "Replay" }).last().click();
  await expect(bo.page.locator("main")).toContainText("Ed");

  for (const name of ["Bo", "Ed"]) {
    await bo.page.goto(`${server.url}scores/event/${id}/`);
    await bo.page.getByRole("row").filter({ hasText: name }).getByRole("link", { name: "Watch" }).click();
    await expect(bo.page.locator('.standings [aria-pressed="true"]')).toHaveText(name);
  }
});
