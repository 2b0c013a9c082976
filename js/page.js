// What a page does without any wasm: its language switch, its header, its links within itself, and its forms.

const { root } = document.documentElement.dataset;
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
}

// The header is no island, so it hears of `PageEvent::Named` here.
addEventListener("brickfall:page", (event) => {
  const { named } = JSON.parse(/** @type {CustomEvent<string>} */ (event).detail);
  if (named) for (const link of document.querySelectorAll(".site-header .own-name")) link.textContent = named;
});

/** The fragment, if it holds a replay or a rival and not just the name of a place in the page. */
const carried = () => (location.hash.includes("=") ? location.hash : "");

/** The server sees no seed or fragment, so the links that lead to this page again are told of them here. */
function carryAddress() {
  for (const choice of document.querySelectorAll("a[data-choose]")) {
    Object.assign(choice, { search: location.search, hash: location.hash });
  }
  document.forms.namedItem("options")?.setAttribute("action", location.pathname + carried());
}
carryAddress();
// The second is from a page that has rewritten its own address.
for (const type of ["hashchange", "brickfall:address"]) addEventListener(type, carryAddress);

// A link to a place in the page would replace what the fragment carries.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href^='#']");
  const place = link && carried() && document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
  if (!place) return;
  event.preventDefault();
  place.tabIndex = -1;
  place.focus();
});

// Safari sends the Enter that ends an input method's composition after its end, and would submit the form with it.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.keyCode !== 229) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

// A static page cannot have known its own query.
for (const [name, value] of new URLSearchParams(location.search)) {
  const field = document.forms.namedItem("options")?.elements.namedItem(name);
  if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value.toLowerCase();
}
