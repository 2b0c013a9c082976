// What a page does without any wasm: its language switch, and its form of options.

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
  // The server does not see a seed, or a replay in the fragment.
  if (choice instanceof HTMLAnchorElement) Object.assign(choice, { search: location.search, hash: location.hash });
}

// A static page cannot have known its own query.
for (const [name, value] of new URLSearchParams(location.search)) {
  const field = document.forms.namedItem("options")?.elements.namedItem(name);
  if (field instanceof HTMLInputElement || field instanceof HTMLSelectElement) field.value = value.toLowerCase();
}
