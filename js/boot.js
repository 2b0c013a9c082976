// Wakes a page's islands, each from the wasm entry that holds it.
//
// An island is in the `play` entry unless it stands in a `[data-entry]`. In a `[data-lazy=NAME]` it
// sleeps until a `[data-open=NAME]` is clicked, or the page's fragment has a NAME. The one called
// `unsent` wakes if storage holds something for the server.

import { loadEntry } from "./loader.js";

/** @typedef {import("./loader.js").Entry} Entry */

const page = document.documentElement.dataset;
/** @type {Record<string, Promise<Entry>>} */
const entries = {};
/** @type {WeakSet<Element>} */
const awake = new WeakSet();
/** @type {Set<() => Promise<void>>} */
const failed = new Set();

/**
 * Loads a built style sheet, unless the page has it.
 * @param {string} name
 */
async function addStyleSheet(name) {
  const href = new URL(name, import.meta.url).href;
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  await new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror }))).catch((error) => {
    link.remove();
    throw error;
  });
}

/** @param {string} name */
async function start(name) {
  try {
    const [entry] = await Promise.all([loadEntry(name), name !== "play" && addStyleSheet("extras.css")]);
    entry.hydrate();
    return entry;
  } catch (error) {
    delete entries[name];
    throw error;
  }
}

/** @param {HTMLElement} island */
async function wake(island) {
  const name = island.closest("[data-entry]")?.getAttribute("data-entry") ?? "play";
  const entry = await (entries[name] ??= start(name));
  if (awake.has(island)) return;
  awake.add(island);
  entry[island.dataset.component ?? ""](island);
}

/**
 * Runs a step that needs files. If one does not come, the page says so and offers to try again.
 * @param {() => Promise<void>} step
 */
async function attempt(step) {
  try {
    await step();
  } catch (error) {
    console.warn(error);
    failed.add(step);
    page.failed = "";
  }
}

/** Takes the offer away, and returns the steps that it was for. */
function takeFailed() {
  const steps = [...failed];
  failed.clear();
  delete page.failed;
  return steps;
}

/** @type {HTMLElement[]} */
const islands = [...document.querySelectorAll("leptos-island")].filter((island) => island instanceof HTMLElement);
/** @param {Element} island */
const partOf = (island) => island.closest("[data-lazy]")?.getAttribute("data-lazy");

/**
 * @param {string} part
 * @param {string | null} group
 */
async function open(part, group) {
  await Promise.all(islands.filter((island) => partOf(island) === part).map(wake));
  // `PageEvent::Open`, as serde reads it.
  dispatchEvent(new CustomEvent("brickfall:page", { detail: JSON.stringify({ open: [part, group] }) }));
}

addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const opener = target.closest("[data-open]");
  if (opener || target.closest(".load-failed button")) {
    const steps = takeFailed();
    if (target.closest("[data-retry]")) steps.forEach(attempt);
    // A part that failed before gives way to this one, but the page itself is still wanted.
    if (opener && steps.includes(wakePage)) attempt(wakePage);
    if (opener) attempt(() => open(opener.getAttribute("data-open") ?? "", opener.getAttribute("data-group")));
  }
});

// Another page links to a part of this one as `#settings`, or to a group in it as `#settings-handling`.
const [wanted, group = null] = location.hash.slice(1).split("-");
if (islands.some((island) => partOf(island) === wanted)) {
  history.replaceState(null, "", location.pathname + location.search);
  page.opened = wanted;
  attempt(() => open(wanted, group));
}

function hasUnsent() {
  const start = `brickfall:${new URL(page.root ?? "", location.href).pathname}:v1:unsent`;
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(start));
  } catch {
    // Storage is blocked, so nothing waits there.
    return false;
  }
}

const linked = new URLSearchParams(location.hash.slice(1));

async function wakePage() {
  // One after the other, so that the game waits for no other entry's download.
  for (const island of islands) {
    const part = partOf(island);
    if (!part || (part === "unsent" ? hasUnsent() : linked.has(part))) await wake(island);
  }
  // The offline copy is a bonus: plain HTTP and some private windows have no service workers.
  if (page.host !== "embed") navigator.serviceWorker?.register(`${page.root}sw.js`).catch(() => {});
}
attempt(wakePage);
