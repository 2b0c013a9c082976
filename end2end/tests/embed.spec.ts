// <brick-fall> on a page of another origin.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { FrameLocator, Page } from "@playwright/test";
import { expect, expectAccessible, HOSTS, onLan, test as base } from "../harness/index.ts";
import { ROOT } from "../harness/programs.ts";

const test = base.extend<{ visit: (html: string) => Promise<void> }>({
  /** Opens HTML on a blog of its own, with `site` in the place of the docs' example URL. */
  visit: async ({ page, site, scratch, hostFolder }, use) => {
    const blog = await hostFolder(scratch, "/");
    await use(async (html) => {
      const head = `<!doctype html><html lang="en"><title>Blog</title><link rel="icon" href="data:,">`;
      await writeFile(join(scratch, "index.html"), head + html.replaceAll("https://example.org/arcade/", site));
      await page.goto(onLan(blog.url, "blog"));
    });
  },
});

const SCRIPT = `<script src="https://example.org/arcade/embed.js"></script>`;
const state = (game: FrameLocator) => game.locator(".game");

async function start(game: FrameLocator) {
  await expect(state(game)).toHaveAttribute("data-state", "ready");
  await game.locator("[data-control=start]:visible").click();
  await expect(state(game)).toHaveAttribute("data-state", "playing");
}

async function topOut(page: Page, game: FrameLocator) {
  while ((await state(game).getAttribute("data-state")) !== "over") await page.keyboard.press("Space");
}

for (const host of HOSTS) {
  test.describe(host, () => {
    test.use({ host });

    test("two games are independent, sized, and tell the page", async ({ page, visit }) => {
      const requests: string[] = [];
      page.on("request", (request) => requests.push(request.url()));
      await visit(`${SCRIPT}<style>td, iframe { background: red !important; padding: 9px }</style>
        <brick-fall id="a" mode="bricks" cols="10" rows="20" unit="40" scale="0.5" theme="window" grid="off"></brick-fall>
        <brick-fall id="b" mode="zen" cols="4" rows="8" unit="24" seed="1" lang="ZH-cn"></brick-fall>
        <script>
          window.heard = [];
          for (const type of ["start", "clear", "over"])
            addEventListener("brickfall:" + type, ({ target, detail }) => heard.push([target.id, type, detail.mode].join()));
        </script>`);
      const [a, b] = ["#a", "#b"].map((id) => page.frameLocator(`${id} iframe`));
      await expect(state(b)).toHaveAttribute("data-state", "ready");
      await start(a);
      expect(await a.locator("table.wall").boundingBox()).toMatchObject({ width: 200, height: 400 });
      await expect(a.locator("html")).toHaveAttribute("data-theme", "window");
      await expect(a.locator("html")).toHaveAttribute("data-grid", "false");
      await expect(b.locator("html")).toHaveAttribute("lang", "zh-Hans");
      for (const [id, game] of Object.entries({ "#a": a, "#b": b })) {
        const outer = await page.locator(id).boundingBox();
        const inner = await state(game).boundingBox();
        expect(Math.abs(outer!.width - inner!.width) + Math.abs(outer!.height - inner!.height)).toBeLessThan(2);
      }

      await topOut(page, a);
      await expect(state(b)).toHaveAttribute("data-state", "ready");
      await start(b);
      const heard = () => page.evaluate("heard");
      await expect(async () => {
        await page.keyboard.press("Space");
        expect(await heard()).toContain("b,clear,zen");
      }).toPass({ intervals: [20] });
      expect(await heard()).toEqual(expect.arrayContaining(["a,start,bricks", "a,over,bricks", "b,start,zen"]));
      await expect(state(a)).toHaveAttribute("data-state", "over");

      expect(requests.filter((url) => url.includes("/api/"))).toEqual([]);
      expect(await page.context().cookies()).toEqual([]);
    });
  });
}

test("a game shrinks into a narrow column, and follows its attributes", async ({ page, visit }) => {
  await visit(`${SCRIPT}<main style="width: 300px"><h1>Blog</h1><brick-fall></brick-fall></main>`);
  const game = page.frameLocator("brick-fall iframe");
  await expect(state(game)).toHaveAttribute("data-state", "ready");
  await expect.poll(async () => Math.round((await page.locator("iframe").boundingBox())!.width)).toBe(300);
  await expectAccessible(page);
  await page.locator("brick-fall").evaluate((element) => element.setAttribute("cols", "6"));
  await expect(game.locator("table.wall tr:first-child td")).toHaveCount(6);
});

test("the server lets only the embed page be framed", async ({ page, visit, allowConsole }) => {
  allowConsole(/frame-ancestors/);
  const refusal = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
  await visit(`<iframe src="https://example.org/arcade/play/zen/"></iframe>`);
  await refusal;
  await expect(page.frameLocator("iframe").locator(".game")).toHaveCount(0);
});

test("the examples in the docs play", async ({ page, visit }) => {
  const docs = await readFile(join(ROOT, "docs/embedding.md"), "utf8");
  const examples = [...docs.matchAll(/^```html\n(.*?)^```/gms)].map((match) => match[1]);
  expect(examples).toHaveLength(3);
  for (const example of examples) {
    await visit(example);
    const game = page.frameLocator("iframe");
    await start(game);
    expect(await game.locator("html").evaluate((html) => html.scrollWidth <= innerWidth && html.scrollHeight <= innerHeight)).toBe(true);
    await topOut(page, game);
    if (example.includes("#news")) await expect(page.locator("#news")).toHaveText(/You scored [1-9]/);
  }
});
