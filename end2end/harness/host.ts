// A host at the console. The steps name no words, so they hold in any language.

import { expect, type Locator, type Page } from "@playwright/test";
import { brickfall } from "./programs.ts";
import type { Server } from "./server.ts";

/** The fields of an event's form. Times are as the browser's zone has them, such as `2031-03-01T18:30`. */
export interface Plan {
  title?: string;
  format?: "board" | "knock_out";
  listing?: "code" | "public";
  starts?: string;
  ends?: string;
  mode?: string;
  attempts?: number;
  bricks?: "same" | "fresh";
  walls?: "usual" | "on" | "off";
  /** In minutes. */
  grace?: number;
  first_to?: number;
  /** An earlier event's id. */
  seeded_by?: string;
}

export interface HostedEvent {
  id: string;
  code: string;
  /** The URL that lets a player in. */
  invitation: string;
}

export async function hostLink(server: Server): Promise<string> {
  return (await brickfall("admin", "host-link", "--database", server.database, "--base-url", server.url)).trim();
}

export class Host {
  constructor(
    readonly page: Page,
    /** The front page. */
    readonly home: string,
  ) {}

  /** Opens a new link. A player who has a name keeps it. */
  static async become(page: Page, server: Server, name = "Teacher"): Promise<Host> {
    const host = new Host(page, server.url);
    await page.goto(await hostLink(server));
    for (const field of await page.locator(".asking [name=name]").all()) await field.fill(name);
    await host.send(page.locator(".asking .primary"));
    return host;
  }

  async open(screen = ""): Promise<void> {
    await this.page.goto(`${this.home}play/host/${screen}`);
  }

  /** Presses a form's button, and waits for the page that says what was done. */
  async send(button: Locator): Promise<void> {
    const before = this.page.url();
    await button.click();
    await this.page.waitForURL((url) => url.href !== before && url.searchParams.has("done"));
  }

  /** Follows a link to a question, and says yes. */
  async confirm(link: Locator): Promise<void> {
    await link.click();
    await this.send(this.page.locator(".asking .primary"));
  }

  /** Fills in the open form, in the order given. */
  async fill(plan: Plan): Promise<void> {
    await this.page.waitForLoadState();
    for (const [name, value] of Object.entries(plan)) {
      const field = this.page.locator(`form.plan [name=${name}]`);
      const isChoice = await field.evaluate((element) => element instanceof HTMLSelectElement);
      await (isChoice ? field.selectOption(String(value)) : field.fill(String(value)));
    }
  }

  /** Unless `plan` says otherwise: an hour of Ultra from now, private, with the same bricks for all. */
  async createEvent(plan: Plan = {}): Promise<HostedEvent> {
    await this.open("event/");
    await this.fill({ title: "Cup", ...plan });
    await this.send(this.page.locator("form.plan .primary"));
    const invitation = this.page.locator("a.invitation");
    await expect(invitation).toHaveText(/^http/);
    const id = new URL(this.page.url()).pathname.split("/").at(-2)!;
    return { id, code: await this.page.locator(".way-in .code").innerText(), invitation: await invitation.innerText() };
  }

  /** A row of the list on the open page. */
  row(name: string): Locator {
    return this.page.locator(".rows li", { has: this.page.getByRole("link", { name, exact: true }) });
  }

  async grantAttempt(event: string, player: string): Promise<void> {
    await this.open(`event/${event}/`);
    await this.send(this.row(player).locator("button"));
    await expect(this.row(player).locator(":target")).toHaveCount(1);
  }

  async removeScore(event: string, player: string): Promise<void> {
    await this.open(`event/${event}/`);
    await this.confirm(this.row(player).locator(".danger"));
  }

  /** Closes entry, or opens it again. */
  async switchEntry(event: string): Promise<void> {
    await this.open(`event/${event}/`);
    await this.send(this.page.locator("button[name=entry]"));
  }

  /** `close` starts the grace period, and `finish` cuts it short. */
  async end(event: string, step: "close" | "finish" = "close"): Promise<void> {
    await this.open(`event/${event}/`);
    await this.confirm(this.page.locator(`a[href$="/${step}/"]`));
  }

  async findPlayer(name: string): Promise<void> {
    await this.open("player/");
    await this.page.locator("#find").fill(name);
    await this.page.keyboard.press("Enter");
    await this.page.waitForURL(/find=/);
    await this.row(name).getByRole("link").click();
    await expect(this.page.locator("h1")).toHaveText(name);
  }

  /** It locks the new name. */
  async rename(player: string, name: string): Promise<void> {
    await this.findPlayer(player);
    await this.page.locator(".naming [name=name]").fill(name);
    await this.send(this.page.locator(".naming .primary"));
  }
}
