// Wakes a page: its islands, each from the wasm entry that holds it, and its language switch.

/** @typedef {Record<string, (island?: Element) => unknown>} Entry */

/** @type {Record<string, Promise<Entry>>} */
const entries = {};
/** @type {WeakSet<Element>} */
const awake = new WeakSet();

/**
 * Loads a built style sheet, unless the page has it.
 * @param {string} name
 */
async function addStyleSheet(name) {
  const href = new URL(name, import.meta.url).href;
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
  });
}

/**
 * @param {string} name
 * @returns {Promise<Entry>}
 */
async function load(name) {
  const styled = name === "extras" && addStyleSheet("extras.css");
  const entry = await import(`./${name}.js`);
  await Promise.all([entry.default(), styled]);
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
// `data-lazy="rival"` is not lazy in a link to `#rival=…`.
const linked = new URLSearchParams(location.hash.slice(1));
const eager = [...islands].filter((island) => {
  const lazy = island.closest("[data-lazy]");
  return !lazy || linked.has(lazy.getAttribute("data-lazy") ?? "");
});
const { host, root } = document.documentElement.dataset;
Promise.all(eager.map(wake)).then(() => {
  // The offline copy is a bonus: plain HTTP and some private windows have no service workers.
  if (host !== "embed") navigator.serviceWorker?.register(`${root}sw.js`).catch(() => {});
});

addEventListener("click", async ({ target }) => {
  const opener = target instanceof Element ? target.closest("[data-open]") : null;
  const id = opener?.getAttribute("data-open");
  const dialog = id && document.getElementById(id);
  if (!dialog) return;
  const holder = dialog.closest("[data-lazy]");
  await Promise.all([...islands].filter((island) => holder?.contains(island)).map(wake));
  dialog.dispatchEvent(new CustomEvent("brickfall:open", { detail: opener?.getAttribute("data-group") }));
});

// A page without the dialog links to this one's.
if (location.hash === "#settings") {
  history.replaceState(null, "", location.pathname + location.search);
  /** @type {HTMLElement | null} */ (document.querySelector("[data-open=settings]"))?.click();
}

const languageKey = `brickfall:${new URL(root ?? "", location.href).pathname}:language`;

/** @type {NodeListOf<HTMLElement>} */
const offers = document.querySelectorAll(".offer");

/** Offers the language that the browser likes best, unless the visitor has chosen one. */
function offerLanguage() {
  if (localStorage.getItem(languageKey)) return;
  const primary = (/** @type {string} */ tag) => tag.split("-")[0];
  const speaking = (/** @type {string} */ tag) =>
    [document.documentElement, ...offers].find(({ lang }) => primary(lang) === primary(tag));
  navigator.languages.map(speaking).find(Boolean)?.removeAttribute("hidden");
}

/** @param {string} code */
function chooseLanguage(code) {
  offers.forEach((offer) => (offer.hidden = true));
  localStorage.setItem(languageKey, JSON.stringify(code));
}

/**
 * Without storage a choice cannot be kept, so none is asked for.
 * @param {() => void} use
 */
function withStorage(use) {
  try {
    use();
  } catch {
    // The switch is a plain link, and still works.
  }
}

withStorage(offerLanguage);
for (const choice of document.querySelectorAll("[data-choose]")) {
  const choose = () => withStorage(() => chooseLanguage(choice.getAttribute("data-choose") ?? ""));
  // The second is for a link that is opened in a new tab.
  for (const type of ["click", "auxclick"]) choice.addEventListener(type, choose);
  // The server does not see a seed, or a replay in the fragment.
  if (choice instanceof HTMLAnchorElement) Object.assign(choice, { search: location.search, hash: location.hash });
}
