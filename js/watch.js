// Under `serve --watch`: reloads the page when the site's folder has changed.

const script = /** @type {HTMLElement} */ (document.querySelector("script[data-watch]"));
const { watch = "", revision } = script.dataset;

setInterval(async () => {
  const response = await fetch(watch, { cache: "no-store" }).catch(() => undefined);
  if (response?.ok && (await response.text()) !== revision) location.reload();
}, 500);
