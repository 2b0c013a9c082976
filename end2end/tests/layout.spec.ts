// The sweep: every scene, in both languages and at every size.

import { layoutFaults } from "../harness/fit.ts";
import { test } from "../harness/game.ts";
import { expect } from "../harness/index.ts";
import { serveSample } from "../harness/sample.ts";
import { SCENES, Visitor } from "../harness/scenes.ts";

for (const [locale, prefix] of [["en-GB", ""], ["zh-CN", "zh/"]]) {
  test.describe(locale, () => {
    test.use({ locale });

    for (const [name, reach] of Object.entries(SCENES)) {
      test(`${name} fits every window`, async ({ page, game, server, allowConsole }) => {
        allowConsole(/404.*nowhere/);
        await serveSample(server);
        await reach(new Visitor(game, server, prefix));
        expect(await layoutFaults(page)).toEqual({});
      });
    }
  });
}

test("the sweep finds a control that is cut, covered or small, and a page that scrolls sideways", async ({ page }) => {
  await page.setContent(`<!doctype html><style>button { font-size: 16px; height: 30px; width: 90px }</style>
    <p style="width: 50px; overflow: hidden"><button>Cut</button></p>
    <p><button>Covered</button><i style="position: absolute; left: 0; width: 60px; height: 30px"></i></p>
    <p><button style="height: 20px">Small</button> <button>Fine</button></p>
    <hr style="width: 330px">`);
  const faults = Object.keys(await layoutFaults(page)).map((fault) => fault.replace(/^<html.*:/s, "page:"));
  expect(faults).toEqual(["page: scrolls sideways", "<button > Cut: is cut", "<button > Covered: is covered", "<button > Small: is under 24 px"]);
});
