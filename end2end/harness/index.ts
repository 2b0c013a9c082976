// What every test file imports in place of @playwright/test.

import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
import { brickfall } from "./programs.ts";
import { Server } from "./server.ts";
import { StaticHost } from "./static-host.ts";

export { brickfall, expect, Server, StaticHost };

export const HOSTS = ["server", "export"] as const;

interface Fixtures {
  /** An empty folder that goes when the test ends. */
  scratch: string;
  /** A running server with an empty database. */
  server: Server;
  /** More arguments for `server`: `test.use({ serveArgs: ["--watch"] })`. */
  serveArgs: string[];
  /** The built-in site, exported and served under a sub-path. */
  exported: StaticHost;
  /** Serves any folder until the test ends. */
  hostFolder: (folder: string, base?: string) => Promise<StaticHost>;
  /** Which of the two `site` is: `test.use({ host })`. */
  host: (typeof HOSTS)[number];
  /** The URL of the front page on `host`. */
  site: string;
  /** Any console error or warning, or uncaught exception, fails the test unless it is allowed here. */
  allowConsole: (pattern: RegExp) => void;
  /** What is allowed there, and the way to hold a further browser to the same rule. */
  consoles: { allowed: RegExp[]; watch: (context: BrowserContext) => void };
}

async function withFolder(use: (folder: string) => Promise<void>) {
  const folder = await mkdtemp(join(tmpdir(), "brickfall-"));
  await use(folder);
  await rm(folder, { recursive: true, force: true });
}

/** Before a server goes, or a download under way would fail in the console. */
async function closePages(context: BrowserContext) {
  await Promise.all(context.pages().map((page) => page.close()));
}

export const test = base.extend<Fixtures, { builtInExport: string }>({
  serveArgs: [[], { option: true }],
  host: ["server", { option: true }],

  scratch: ({}, use) => withFolder(use),

  server: async ({ context, scratch, serveArgs }, use) => {
    const server = new Server(join(scratch, "brickfall.db"), serveArgs);
    await server.start();
    await use(server);
    await closePages(context);
    await server.stop();
  },

  builtInExport: [
    ({}, use) =>
      withFolder(async (folder) => {
        await brickfall("export", folder);
        await use(folder);
      }),
    { scope: "worker" },
  ],

  hostFolder: async ({ context }, use) => {
    const hosts: StaticHost[] = [];
    await use(async (folder, base) => {
      const host = new StaticHost(folder, base);
      hosts.push(host);
      await host.start();
      return host;
    });
    await closePages(context);
    await Promise.all(hosts.map((host) => host.stop()));
  },

  exported: async ({ builtInExport, hostFolder }, use) => use(await hostFolder(builtInExport)),

  site: async ({ host, server, exported }, use) => use(host === "server" ? server.url : exported.url),

  consoles: [
    async ({ context }, use) => {
      const allowed = [/Service Worker registration blocked by Playwright/];
      const complaints: string[] = [];
      const watch = (context: BrowserContext) => {
        context.on("weberror", (thrown) => complaints.push(thrown.error().stack || String(thrown.error())));
        context.on("console", (message) => {
          if (["error", "warning"].includes(message.type())) complaints.push(`${message.text()} (${message.location().url})`);
        });
      };
      watch(context);
      await use({ allowed, watch });
      expect(complaints.filter((text) => !allowed.some((pattern) => pattern.test(text))), "the console").toEqual([]);
    },
    { auto: true },
  ],

  allowConsole: ({ consoles }, use) => use((pattern) => consoles.allowed.push(pattern)),
});

/** The same URL under a made-up host name, where the browser treats HTTP as insecure. */
export function onLan(url: string, name = "arcade"): string {
  return url.replace("127.0.0.1", `${name}.test`);
}

/** Fails on any WCAG 2.2 AA violation that axe-core finds in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}
