// Every page in every state, for the sweep of layouts. A new page or state joins it with a line in `SCENES`.

import { join } from "node:path";
import type { Page } from "@playwright/test";
import { joinCrowd } from "./crowd.ts";
import { adminEvent, createEvent, enterByApi, Entrant } from "./event.ts";
import { SLOT, TWO_PAGES } from "./editor.ts";
import { type Game, SEED, type Settings } from "./game.ts";
import { Host, hostLink } from "./host.ts";
import { expect } from "./index.ts";
import { createRoom, enterRoom, joinQueue } from "./lobby.ts";
import { ROOT } from "./programs.ts";
import { Guest } from "./room.ts";
import { MEI, serveSample } from "./sample.ts";
import type { Server } from "./server.ts";
import { BEFORE_AN_ATTACK, withStoredMatch } from "./versus.ts";
import { DUEL, fragment, LONE_SEAT, SPRINT, TRIO } from "./viewer.ts";

const LONG_NAME = "M".repeat(24);

/** A visitor to the sample database's server. The steps name no words, so they hold in any language. */
export class Visitor {
  readonly page: Page;
  /** The front page in the visitor's language. */
  readonly home: string;

  constructor(
    readonly game: Game,
    readonly server: Server,
    prefix: string,
  ) {
    this.page = game.page;
    this.home = server.url + prefix;
  }

  /** Opens a page, and waits for `selector` in it. */
  async see(path: string, selector = "main"): Promise<void> {
    await this.page.goto(this.home + path);
    await this.shows(selector);
  }

  async shows(selector: string): Promise<void> {
    await expect(this.page.locator(selector).first()).toBeVisible();
  }

  async click(selector: string, then: string): Promise<void> {
    await this.page.locator(selector).filter({ visible: true }).first().click();
    await this.shows(then);
  }

  async asMei(path: string, selector?: string): Promise<void> {
    await this.page.context().addCookies([{ ...MEI.cookie, url: this.server.url }]);
    await this.see(path, selector);
  }

  /** Opens a page as Mei, once the sample's players have ratings. */
  async rated(path: string): Promise<void> {
    await serveSample(this.server, 4);
    await this.asMei(path);
  }

  /** Opens a page of the sample site that has a logo and news. */
  async atSchool(path: string, sample = "site-2"): Promise<void> {
    this.server.args = ["--site", join(ROOT, "server/tests/samples", sample)];
    await this.server.restart();
    await this.see(path);
  }

  /** A window in real full screen cannot be resized. */
  async lacksFullScreen(): Promise<void> {
    await this.page.addInitScript(() => Object.defineProperty(Element.prototype, "requestFullscreen", { value: undefined }));
  }

  async likesAnotherLanguage(): Promise<void> {
    const languages = [this.home.endsWith("/zh/") ? "en" : "zh"];
    await this.page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
  }

  async ready(path: string, settings?: Settings): Promise<void> {
    if (settings) await this.game.open(this.server.url, settings);
    await this.game.open(this.home + path);
  }

  /** Starts a game, drops three bricks, and presses `keys`. */
  async play(path: string, keys: string[] = [], settings?: Settings): Promise<void> {
    await this.ready(path, settings);
    await this.game.press("Enter");
    await this.game.wait(1600);
    await this.game.press("Space", "Space", "Space", ...keys);
  }

  async finish(path: string, selector = ".result"): Promise<void> {
    await this.play(path);
    await this.game.topOut();
    await this.shows(selector);
  }

  /** Starts a match, and tops out in its first round. */
  async loseRound(query: string): Promise<void> {
    await this.ready(`play/versus/${query}`);
    await this.game.press("Enter");
    await this.game.is("countdown");
    await this.game.wait(1600);
    while (!(await this.page.locator(".game [data-fate=out]").count())) await this.game.press("Space");
  }

  async winMatch(): Promise<void> {
    await withStoredMatch(this.page, this.server.url);
    await this.ready("play/versus/");
    await this.game.press("Enter");
    await this.game.is("playing");
    await this.game.wait(100);
    await this.shows(".next-level");
  }

  /** Plays a live match of one round against rivals who do nothing. A room keeps real time. */
  async playLive(rivals: number, game?: "sprint"): Promise<Guest> {
    await this.page.clock.resume();
    const guest = new Guest(this.page);
    await joinCrowd(this.server.url, await guest.create(this.server.url, this.home), rivals, 0);
    await guest.chooseOneRound(game);
    await guest.begin();
    return guest;
  }

  async stopLive(rivals: number): Promise<void> {
    await this.playLive(rivals);
    await this.click(".people-head button", ".question[open]");
    await this.click(".question[open] .primary", ".result");
  }

  /** A page in someone else's browser, which goes with the visitor's. */
  async stranger(): Promise<Page> {
    const page = await this.page.context().browser()!.newPage();
    this.page.on("close", () => void page.close().catch(() => {}));
    return page;
  }

  /** Opens the hub while someone with a long name has a public room. */
  async seePublicRoom(): Promise<void> {
    const owner = await this.stranger();
    await owner.request.patch(`${this.server.url}api/v1/me`, { data: { name: LONG_NAME } });
    await createRoom(owner, this.home);
    await owner.locator(".setting").nth(2).locator("button").last().click();
    await expect(owner.locator(".setting").nth(2).locator("button").last()).toHaveAttribute("aria-pressed", "true");
    await this.see("play/room/", ".public-rooms a");
  }

  /** Enters a new room, as its owner or not, and has `guests` follow. */
  async inLobby(owns: boolean, guests: number): Promise<void> {
    await this.page.clock.resume();
    const code = await createRoom(owns ? this.page : await this.stranger(), this.home);
    if (!owns) await enterRoom(this.page, this.home, code);
    await joinCrowd(this.server.url, code, guests, 0);
    await expect(this.page.locator(".members li")).toHaveCount(guests + (owns ? 1 : 2));
  }

  /** Opens the page of a new event with a long title. */
  async seeEvent(mode: string, ...options: string[]): Promise<Entrant> {
    const { id } = await createEvent(this.server, mode, ["--attempts", "3", ...options], "The Spring Cup of the Ninth and Tenth Years, Second Round");
    await this.see(`play/event/${id}/`, ".event-entry .go:enabled");
    return new Entrant(this.page);
  }

  async playEvent(): Promise<void> {
    const entrant = await this.seeEvent("classic");
    await entrant.apply(LONG_NAME);
    await entrant.play(2);
  }

  async findRival(): Promise<void> {
    await joinQueue(await this.stranger(), this.home, LONG_NAME);
    await joinQueue(this.page, this.home, "Newcomer");
    await this.shows(".rival-found");
  }

  /** Opens the standings or the projector as a host, once the visitor has a place. */
  async watchEvent(path: "" | "projector/", isFinal: boolean, selector: string): Promise<void> {
    await this.playEvent();
    const id = this.page.url().split("/").at(-2)!;
    if (isFinal) await adminEvent(this.server, "close", id, "--no-grace");
    await Host.become(this.page, this.server);
    await this.see(`scores/event/${id}/${path}`, selector);
  }

  /** Draws a knock-out of the visitor, who is its host, and `rivals` with long names. Returns its id. */
  async drawKnockOut(rivals: number): Promise<string> {
    const host = await Host.become(this.page, this.server, "Host");
    const event = await host.createEvent({ format: "knock_out" });
    await this.page.request.post(`${this.server.url}api/v1/events/${event.id}/entry`, { data: { code: event.code } });
    for (let rival = 0; rival < rivals; rival++) await enterByApi(this.server, event, `${rival}${LONG_NAME.slice(2)}`);
    await host.confirm(this.page.locator('a[href$="/draw/"]'));
    return event.id;
  }

  /** Opens a page of the console as a host, once an event with a long title has an entrant with a long name. */
  async asHost(path: (event: string) => string, selector?: string): Promise<void> {
    const host = await Host.become(this.page, this.server, "Host");
    const event = await host.createEvent({ title: "W".repeat(80), attempts: 2 });
    await enterByApi(this.server, event, `${LONG_NAME.slice(1)}W`);
    await this.see(`play/host/${path(event.id)}`, selector);
  }

  async unfoldSettings(): Promise<void> {
    await this.see("#settings", "#settings details");
    await this.page.locator("#settings details").evaluateAll((groups) => groups.forEach((group) => group.setAttribute("open", "")));
  }
}

const NARROW = "play/custom/?cols=4&rows=8";
const RACE = `play/sprint/${SEED}${fragment(SPRINT, "rival")}`;

/** How to reach each. Of a page with an open dialog or menu, only that is checked. */
export const SCENES: Record<string, (visitor: Visitor) => Promise<void>> = {
  "the start of Classic": (v) => v.ready(""),
  "the start of the Daily": (v) => v.ready("play/daily/"),
  "the start of Custom": (v) => v.ready("play/custom/"),
  "the start of a bad Custom": (v) => v.ready("play/custom/?cols=99"),
  "the start of a replay taken over": (v) => v.ready(`play/sprint/${fragment(SPRINT)}&at=20000`),
  "Classic in play": (v) => v.play(SEED),
  "Marathon with a hint's warning": (v) => v.play("play/marathon/", ["c", "h"]).then(() => v.shows(".advice")),
  "Zen in play": (v) => v.play("play/zen/"),
  "Custom with every figure": (v) => v.play(`play/custom/${SEED}&goal=lines`),
  "the largest Custom": (v) => v.play("play/custom/?cols=40&rows=40"),
  "a race in play": (v) => v.play(RACE).then(() => v.shows(".rival")),
  "large fixed cells and buttons": (v) => v.play("play/marathon/", [], { cell: 60, touch: "buttons" }),
  "a race in full screen": (v) => v.lacksFullScreen().then(() => v.play(RACE, ["f"])).then(() => v.shows("[data-focus] .rival")),
  "a paused Sprint": (v) => v.play("play/sprint/", ["p"]),
  "a result that asks for a name": (v) => v.finish("", "form.save-score"),
  "the Daily's result": (v) => v.finish("play/daily/", "form.save-score"),
  "the result of a narrow Custom": (v) => v.finish(NARROW),
  "the start of a match": (v) => v.ready("play/versus/"),
  "the start of a bad match": (v) => v.ready("play/versus/?bot=9&bots=2"),
  "a match taken over, with garbage": (v) => v.ready(BEFORE_AN_ATTACK).then(() => v.game.press("Enter")).then(() => v.game.is("playing")),
  "a duel between rounds, in full screen": (v) => v.lacksFullScreen().then(() => v.loseRound("")).then(() => v.game.press("f")),
  "watching three bots": (v) => v.loseRound("?bots=3&rounds=5").then(() => v.shows(".watching")),
  "a paused match": (v) => v.loseRound("?bots=2").then(() => v.game.press("p")),
  "a won duel": (v) => v.winMatch(),
  "the result of a match of four": (v) => v.loseRound("?bots=3").then(() => v.game.press("p", "e")).then(() => v.shows(".result")),
  "a live duel": (v) => v.playLive(1).then(() => v.click(".leave", ".ways-out .primary")),
  "a live race of three": (v) => v.playLive(2, "sprint").then(() => v.shows(".is-racing")),
  "a room of fifty": (v) => v.playLive(49).then(() => v.shows(".crowd")),
  "following one of three": (v) => v.playLive(3).then((me) => me.topOut()).then(() => v.shows(".note")),
  "following one of a crowd": (v) => v.playLive(11).then((me) => me.topOut()).then(() => v.shows(".tile [aria-current]")),
  "the result of a live duel": (v) => v.playLive(1).then((me) => me.topOut()).then(() => v.shows(".result")),
  "the result of a crowd's match": (v) => v.stopLive(19),
  "a room that is not there": (v) => v.see("play/room/000000/", ".room-closed"),
  "the hub with a public room and a wrong code": (v) => v.seePublicRoom().then(() => v.click(".ways-in form button", ".ways-in form .error")),
  "an owner's lobby": (v) => v.inLobby(true, 3),
  "a guest's lobby with watchers": (v) => v.inLobby(false, 50).then(() => v.click(".watchers summary", ".watchers li")),
  "a room's code for a projector": (v) => v.inLobby(true, 0).then(() => v.click(".invite-head button", ".poster")),
  "the question before a removal": (v) => v.inLobby(true, 1).then(() => v.click(".remove", ".question[open]")),
  "the list of events": (v) => v.seeEvent("sprint").then(() => v.see("play/event/", ".event-code button:enabled")),
  "a private event's entry": (v) => v.seeEvent("sprint", "--private").then((me) => me.apply()).then(() => v.shows(".event-entry .error")),
  "an attempt's result": (v) => v.playEvent(),
  "an event's standings": (v) => v.watchEvent("", true, ".scores .mine"),
  "an event's projector": (v) => v.watchEvent("projector/", false, ".rows li"),
  "an event's podium": (v) => v.watchEvent("projector/", true, ".podium"),
  "an event between attempts": (v) => v.playEvent().then(() => v.page.reload()).then(() => v.game.is("ready")),
  "a knock-out's page": (v) => v.drawKnockOut(5).then((id) => v.see(`play/event/${id}/`, ".why-wait")),
  "a knock-out's bracket": (v) => v.drawKnockOut(5).then((id) => v.see(`scores/event/${id}/`, ".bracket")),
  "the largest bracket on a projector": (v) => v.drawKnockOut(63).then((id) => v.see(`scores/event/${id}/projector/`, ".bracket")),
  "a knock-out in the console": (v) => v.drawKnockOut(5).then((id) => v.see(`play/host/event/${id}/`)),
  "the queue": (v) => v.asMei("play/room/quick/", ".game[data-state=ready]"),
  "a guest before the queue": (v) => v.see("play/room/quick/", ".queue-name"),
  "a rival found": (v) => v.findRival(),
  "the lessons": (v) => v.see("play/learn/#lesson=chess", ".course .error"),
  "a lesson with many keys": (v) => v.ready("play/learn/#lesson=back_to_back&board=2"),
  "a lesson's garbage and a hint": (v) => v.ready("play/learn/#lesson=cancelling").then(() => v.game.press("h")).then(() => v.shows(".advice")),
  "a failed lesson": (v) => v.ready("play/learn/#lesson=cancelling").then(() => v.game.press("Space")).then(() => v.shows(".verdict")),
  "a puzzle": (v) => v.ready("play/puzzle/#theme=combo"),
  "the puzzle of the day": (v) => v.ready("play/puzzle/#theme=daily"),
  "a damaged link to a puzzle": (v) => v.ready("play/puzzle/#puzzle=1.dig").then(() => v.shows(".error")),
  "a host's link": (v) => hostLink(v.server).then((link) => v.see(link.slice(v.server.url.length), ".asking")),
  "the console's events": (v) => v.asHost(() => "", ".rows"),
  "an event's form": (v) => v.asHost((id) => `event/${id}/copy/`, ".plan"),
  "an event in the console": (v) => v.asHost((id) => `event/${id}/`, ".entrants li"),
  "the console's players": (v) => v.asHost(() => "player/", ".rows"),
  "a player in the console": (v) => v.asHost(() => `player/${MEI.id}/`, ".rows"),
  "the question before a score goes": (v) => v.asHost(() => `player/${MEI.id}/`).then(() => v.click(".rows .danger", ".asking")),
  "the console's rooms": (v) => v.seePublicRoom().then(() => v.asHost(() => "room/", ".rows")),
  "the console's log": (v) => v.asHost(() => "log/", ".log"),
  "the settings": (v) => v.unfoldSettings(),
  "the editor with a damaged link": (v) => v.see("play/editor/#puzzle=1.dig", ".editor > .error"),
  "the editor with a fumen's pages": (v) => v.see(`play/editor/#${TWO_PAGES}`, ".page-number").then(() => v.click(".in-and-out .buttons button", ".shared input")),
  "the editor with a solution": (v) => v.see(`play/editor/${SLOT}`).then(() => v.click(".task-form .primary + button", ".stepper")),
  "the editor's board in play": (v) => v.ready(`play/editor/${SLOT}&play`),
  "a page with puzzles": (v) => v.atSchool("drills/", "site-puzzles"),
  "the cards": (v) => v.asMei("play/", ".my-best.none"),
  "the menu": (v) => v.page.setViewportSize({ width: 320, height: 568 }).then(() => v.asMei("play/")).then(() => v.click(".open-links", "#site-links")),
  "the offer of another language": (v) => v.likesAnotherLanguage().then(() => v.see("", ".offer")),
  "a newcomer's profile": (v) => v.see("player/me/"),
  "a leaderboard": (v) => v.asMei("scores/classic/"),
  "a past Daily's board": (v) => v.see("scores/daily/2026-11-20/"),
  "a profile": (v) => v.asMei(`player/${MEI.id}/`),
  "the empty ladder": (v) => v.see("scores/versus/", ".ladder .empty"),
  "the ladder": (v) => v.rated("scores/versus/").then(() => v.shows(".ladder .mine")),
  "a profile with matches": (v) => v.rated(`player/${MEI.id}/`).then(() => v.shows("#matches .paging")),
  "a stored match": (v) => v.rated(`player/${MEI.id}/`).then(() => v.click("#matches .watch a", ".seat-name")),
  "the empty viewer": (v) => v.see("replay/", ".opener"),
  "the viewer's list of my games": (v) => v.finish("").then(() => v.see("replay/", ".own-games tr")),
  "a replay with its review": (v) => v.see(`replay/${fragment(SPRINT)}&at=20000`, ".review li"),
  "a duel in the viewer": (v) => v.see(`replay/${fragment(DUEL)}&round=3&at=38000`, ".review li"),
  "a match of three at a round's end": (v) => v.see(`replay/${fragment(TRIO)}&round=2&at=99000`, ".review li"),
  "one seat of a match": (v) => v.see(`replay/${fragment(LONE_SEAT)}&at=20000`, ".review li"),
  "How to play": (v) => v.see("how-to-play/"),
  "a site's own front page": (v) => v.atSchool(""),
  "a list of news": (v) => v.atSchool("news/"),
  "a post": (v) => v.atSchool("news/2026-03-01-spring-cup/"),
  "a page that is not there": (v) => v.see("nowhere/"),
};
