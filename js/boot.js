// Wakes a page's islands, each from the wasm entry that holds it. What a game needs comes first.

/** @typedef {Record<string, (island?: Element) => unknown>} Entry */

/** @type {Record<string, Promise<Entry>>} */
const entries = {};
/** @type {WeakSet<Element>} */
const awake = new WeakSet();

/**
 * @param {string} name
 * @returns {Promise<Entry>}
 */
async function load(name) {
  const entry = await import(`./${name}.js`);
  await entry.default();
  entry.hydrate();
  return entry;
}

/** @param {HTMLElement} island */
async function wake(island) {
  const name = island.closest("[data-entry]")?.getAttribute("data-entry") ?? "play";
  entries[name] ??= load(name).catch((error) => {
    // The next click tries again.
    delete entries[name];
    throw error;
  });
  const entry = await entries[name];
  if (awake.has(island)) return;
  awake.add(island);
  entry[island.dataset.component ?? ""](island);
}

/** @type {NodeListOf<HTMLElement>} */
const islands = document.querySelectorAll("leptos-island");
for (const island of islands) {
  if (!island.closest("[data-lazy]")) wake(island);
}

addEventListener("click", async ({ target }) => {
  const id = target instanceof Element && target.closest("[data-open]")?.getAttribute("data-open");
  const dialog = id && document.getElementById(id);
  if (!dialog) return;
  const holder = dialog.closest("[data-lazy]");
  await Promise.all([...islands].filter((island) => holder?.contains(island)).map(wake));
  dialog.dispatchEvent(new Event("brickfall:open"));
});
