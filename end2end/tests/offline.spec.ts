// The service worker: installing, offline play, and a new release.

import { readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { brickfall, expect, HOSTS, test } from "../harness/index.ts";
import { dropOne, openGame } from "../harness/site.ts";

test.use({ serviceWorkers: "allow" });

const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const releaseOf = (page: Page) => page.locator("script[src$='boot.js']").getAttribute("src");

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("one visit makes it an app that plays offline", async ({ page, site, server, exported, allowConsole }) => {
      allowConsole(/ERR_CONNECTION_REFUSED.*\/api\//);
      await openGame(page, site);
      await page.keyboard.press("KeyT");
      await isKept(page);
      const devtools = await page.context().newCDPSession(page);
      const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
      // Playwright's windows are private ones.
      expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

      await Promise.all([server.stop(), exported.stop()]);
      await devtools.send("Network.clearBrowserCache");
      await openGame(page, `${site}zh/play/marathon/?seed=1`);
      await expect(page.locator("html")).toHaveAttribute("data-theme", "window");
      await dropOne(page);
      await page.locator("header [data-open=settings]").click();
      await expect(page.locator("dialog#settings")).toBeVisible();
      await page.goto(`${site}how-to-play/`);
      await expect(page.locator("h1")).toHaveText("How to play");
    });
  });
}

/** Makes an export look like one from another build, whose files are in another hashed folder. */
async function rebuild(folder: string, hash: string) {
  const [old] = await readdir(join(folder, "assets"));
  await rename(join(folder, "assets", old), join(folder, "assets", hash));
  for (const file of await readdir(folder, { recursive: true })) {
    if (!/(\.html|^sw\.js)$/.test(file)) continue;
    const text = (await readFile(join(folder, file), "utf8")).replaceAll(old, hash);
    await writeFile(join(folder, file), text.replace(/"version":"\w+"/, `"version":"${hash}"`));
  }
}

test("a new release arrives whole, and not in the middle of a game", async ({ page, context, scratch, hostFolder }) => {
  const folder = join(scratch, "out");
  await brickfall("export", folder);
  const host = await hostFolder(folder);
  await openGame(page, `${host.url}play/zen/`);
  await isKept(page);
  const first = await releaseOf(page);
  await dropOne(page);

  await rebuild(folder, "second");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state)).toBe("installed");
  await expect(page.locator(".game")).toHaveAttribute("data-state", "playing");
  // The dialog's wasm is loaded only now, when the host no longer has it.
  await page.locator("header [data-open=settings]").click();
  await expect(page.locator("dialog#settings")).toBeVisible();
  expect(await releaseOf(page)).toBe(first);

  await host.stop();
  const next = await context.newPage();
  const assets: string[] = [];
  next.on("request", (request) => request.url().includes("/assets/") && assets.push(request.url()));
  await openGame(next, host.url);
  expect(assets.length).toBeGreaterThan(2);
  expect(assets.filter((url) => !url.includes("/assets/second/"))).toEqual([]);
  expect(await cacheNames(next)).toHaveLength(2);

  await host.start();
  await Promise.all([page.close(), next.close()]);
  const last = await context.newPage();
  await expect(async () => {
    await last.goto(`${host.url}404.html`);
    const names = await cacheNames(last);
    await last.goto("about:blank");
    expect(names).toEqual([`brickfall:${host.base}:second`]);
  }).toPass();
});

test("a half-uploaded release does not replace the offline copy", async ({ page, scratch, hostFolder }) => {
  const folder = join(scratch, "out");
  await brickfall("export", folder);
  const host = await hostFolder(folder);
  await openGame(page, host.url);
  await isKept(page);
  const first = await releaseOf(page);

  const stale = await readFile(join(folder, "play/dig/index.html"));
  await rebuild(folder, "second");
  await writeFile(join(folder, "play/dig/index.html"), stale);
  const outcome = await page.evaluate(async () => {
    const { installing } = (await (await navigator.serviceWorker.ready).update()) as unknown as ServiceWorkerRegistration;
    await new Promise((resolve) => installing?.addEventListener("statechange", resolve));
    return installing?.state;
  });
  expect(outcome).toBe("redundant");

  await host.stop();
  await openGame(page, host.url);
  expect(await releaseOf(page)).toBe(first);
});
