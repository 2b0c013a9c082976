// The embed page's side of embed.js: tells the page around it the game's size and events.

/**
 * Nothing here is secret, and any site may embed a game.
 * @param {string} type
 * @param {unknown} detail
 */
const tell = (type, detail) => parent.postMessage({ brickfall: type, detail }, "*");

for (const type of ["start", "clear", "over"]) {
  document.addEventListener(`brickfall:${type}`, (event) => {
    if (event instanceof CustomEvent) tell(type, JSON.parse(event.detail));
  });
}

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
new ResizeObserver(() => {
  if (document.documentElement.hasAttribute("data-focus")) return;
  const { width, height } = main.getBoundingClientRect();
  tell("size", { width: Math.ceil(width), height: Math.ceil(height), title: main.querySelector("h1")?.textContent });
}).observe(main);
