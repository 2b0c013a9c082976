// Whether a page fits its window.

import { expect, type Page } from "@playwright/test";

type Size = readonly [width: number, height: number, pointer: "finger" | "mouse"];

/** Phones upright and on their sides, with and without their browsers' bars; tablets; and windows on a desk. */
export const SIZES: readonly Size[] = [
  [320, 454, "finger"], [320, 568, "finger"], [375, 553, "finger"], [360, 640, "finger"], [390, 844, "finger"],
  [568, 320, "finger"], [640, 280, "finger"], [667, 331, "finger"], [844, 340, "finger"], [844, 390, "finger"],
  [768, 1024, "finger"], [1024, 768, "finger"],
  [320, 568, "mouse"], [640, 360, "mouse"], [720, 540, "mouse"], [960, 700, "mouse"], [1024, 768, "mouse"],
  [1200, 600, "mouse"], [1280, 720, "mouse"], [1440, 900, "mouse"], [2560, 1440, "mouse"],
];

/** What is wrong with the layout of the page, or of the dialog or menu that is open. It runs in the page. */
function findFaults(): string[] {
  const faults = new Set<string>();
  const name = (element: Element) => `<${element.localName} ${element.getAttribute("class") ?? ""}> ${(element.ariaLabel ?? element.textContent ?? "").slice(0, 24)}`;
  const report = (element: Element, fault: string) => faults.add(`${name(element)}: ${fault}`);
  const html = document.documentElement;
  const root = document.querySelector(":modal:not(:fullscreen), :popover-open") ?? document.body;
  const ancestors = (element: Element): Element[] => (element.parentElement ? [element.parentElement, ...ancestors(element.parentElement)] : []);
  const isShown = (element: Element) => {
    const { width, height } = element.getBoundingClientRect();
    return width > 1 && height > 1 && element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  };
  const shown = (selector: string) => [...root.querySelectorAll(selector)].filter(isShown);
  const holds = (outer: DOMRect, inner: DOMRect, slack = 1) =>
    inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  const isCut = (element: Element) => {
    const clips = ancestors(element).slice(0, -2).filter((box) => getComputedStyle(box).overflow !== "visible");
    const boxes = [new DOMRect(0, 0, html.clientWidth, innerHeight), ...clips.map((box) => box.getBoundingClientRect())];
    return boxes.some((box) => !holds(box, element.getBoundingClientRect()));
  };
  const isCovered = (control: Element) => {
    const { left, top, width, height } = [...control.getClientRects()][0];
    const points = [[0.5, 0.5], [0.15, 0.25], [0.85, 0.25], [0.15, 0.75], [0.85, 0.75]];
    return points.some(([x, y]) => !control.contains(document.elementFromPoint(left + width * x, top + height * y)));
  };
  const texts = (element: Element) => [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());

  for (const animation of document.getAnimations()) animation.finish();
  for (const box of [html, ...shown(".screen")]) box.scrollTo(0, 0);
  for (const box of [html, ...shown(".screen, .groups")]) if (box.scrollWidth > box.clientWidth) report(box, "scrolls sideways");

  // Nobody scrolls in the middle of a game, so all of it must be in sight at once. Only lessons wait their
  // turn, and a result's statistics may go on below its buttons.
  for (const part of shown(".game, .arena :is(.scoreboard, .rival .well), .game :is(.well, .tray table, dt, dd, h2, p):not(.lessons .due ~ * *)")) {
    if (part.closest(".statistics")) part.scrollIntoView({ block: "nearest" });
    if (isCut(part)) report(part, "is cut");
    const words = new Range();
    words.selectNodeContents(part);
    if (texts(part).length && !holds(part.getBoundingClientRect(), words.getBoundingClientRect(), parseFloat(getComputedStyle(part).fontSize) / 4)) report(part, "is too small for its text");
  }
  for (const box of [html, ...shown(".screen")]) box.scrollTo(0, 0);
  const parts = shown(".game > :is(.well, .field, .tray, .figures, .tools, .pad, .unranked), .arena :is(.scoreboard > *, .rival > *)");
  for (const [one, other] of parts.flatMap((one, index) => parts.slice(index + 1).map((other) => [one, other]))) {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const shared = [Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
    if (Math.min(...shared) > 1) report(one, `is covered by ${other.className}`);
  }
  for (const element of shown("*").filter((element) => texts(element).length)) {
    if (parseFloat(getComputedStyle(element).fontSize) < 12) report(element, "has text under 12 px");
  }
  for (const field of shown("select, textarea, input:not([type=checkbox], [type=range])")) {
    if (parseFloat(getComputedStyle(field).fontSize) < 16) report(field, "has text under 16 px, on which an iPhone zooms in");
  }

  const controls = shown("a[href], button, input:enabled, select, textarea, summary");
  const inGame = (control: Element) => !!control.closest(".game, .transport");
  for (const control of [...controls.filter(inGame), ...controls.filter((control) => !inGame(control))]) {
    if (!inGame(control)) control.scrollIntoView({ block: "center" });
    const { width, height } = control.getBoundingClientRect();
    const isInSentence = getComputedStyle(control).display === "inline" && control.closest(".prose");
    if (Math.min(width, height) < 23.9 && !isInSentence) report(control, "is under 24 px");
    if (isCut(control) || ancestors(control).some((box) => box.scrollLeft > 0 && !box.matches(".prose table"))) report(control, "is cut");
    else if (isCovered(control)) report(control, "is covered");
  }
  html.scrollTo(0, 0);
  return [...faults];
}

/** Takes the page as it stands through the sizes, and runs `visit` at each. */
export async function atEachSize(page: Page, visit: (size: string) => Promise<void>, sizes = SIZES): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [width, height, pointer] of sizes) {
    await session.send("Emulation.setTouchEmulationEnabled", { enabled: pointer === "finger" });
    // `setViewportSize` would also resize the window, which takes most of the time.
    await session.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 0, mobile: false });
    expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([width, height]);
    await visit(`${width}×${height} ${pointer}`);
  }
}

/** Each fault of layout that the page has as it stands, with the sizes at which it has it. */
export async function layoutFaults(page: Page): Promise<Record<string, string>> {
  const faults: Record<string, string> = {};
  await atEachSize(page, async (size) => {
    for (const fault of await page.evaluate(findFaults)) faults[fault] = fault in faults ? `${faults[fault]}, ${size}` : size;
  });
  return faults;
}
