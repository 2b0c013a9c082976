// Stands inline in every page's head, and does what must come before the first paint.
{
  const html = document.documentElement;
  const page = html.dataset;
  const base = new URL(page.root ?? "", location.href).pathname;

  /** @param {string} name */
  const stored = (name) => {
    try {
      return JSON.parse(localStorage.getItem(`brickfall:${base}:${name}`) ?? "null");
    } catch {
      return null;
    }
  };

  /**
   * Shows a setting, unless it is damaged or names a theme that this site lacks.
   * @param {string} name
   * @param {unknown} value
   */
  const look = (name, value) => {
    const word = String(value);
    const known = name === "theme" ? page.themes?.split(" ").includes(word) : /^\w+$/.test(word);
    if (value != null && known) page[name] = word;
  };

  /**
   * Goes from a URL with no language in it to the same page in the language `tag`, or else in
   * that language without its region, if the site has one of them.
   * @param {unknown} tag
   */
  const speak = (tag) => {
    const [codes, whole] = [page.languages?.split(" ") ?? [], String(tag).toLowerCase()];
    const code = [whole, whole.split("-")[0]].find((code) => codes.includes(code));
    if (code && page.language === codes[0] && code !== codes[0]) {
      location.replace(`${base}${code}/${location.pathname.slice(base.length)}${location.search}${location.hash}`);
    }
  };

  if (page.host === "embed") {
    const query = new URLSearchParams(location.search);
    speak(query.get("lang"));
    look("theme", query.get("theme"));
    look("grid", query.get("grid") !== "off");
    const cell = (Number(query.get("unit")) || 40) * (Number(query.get("scale")) || 1);
    look("cell", Math.min(Math.max(Math.round(cell), 4), 200));
  } else {
    // A server has rendered its player's settings, but not those that it has not been sent yet.
    const kept = stored("settings");
    /** @param {string} name */
    const own = (name) => (page.player !== kept?.player || kept?.unsent?.includes?.(name) ? kept?.settings?.[name] : null);
    for (const name of ["theme", "scheme", "grid", "patterns", "effects", "projection", "cell", "touch", "lefty", "finesse"]) {
      look(name, own(name));
    }
    page.startKeys = own("keys.start")?.join?.(" ") ?? page.startKeys;
    // The keys that the page names are then not the player's, and stay hidden until the wasm has named those.
    if (Object.keys(kept?.settings ?? {}).some((name) => name.startsWith("keys.") && own(name))) page.ownKeys = "";
    speak(stored("language"));
  }
  if (Number(page.cell) > 0) html.style.setProperty("--cell", `${page.cell}px`);

  // Forced colours bring the patterns. A media query cannot share its rules with a setting's selector.
  const forced = matchMedia("(forced-colors: active)");
  forced.onchange = () => html.toggleAttribute("data-forced-colours", forced.matches);
  html.toggleAttribute("data-forced-colours", forced.matches);

  // A Start that comes before the wasm is kept for it.
  /** @type {(event: Event, selector: string) => unknown} */
  const within = (event, selector) => event.target instanceof Element && event.target.closest(selector);
  /** @param {KeyboardEvent} event */
  const isStartKey = ({ code, key }) => page.startKeys?.split(" ").some((name) => name === code || name === key);
  /** @param {Event} event */
  const keepStart = (event) => {
    const state = document.querySelector(".game")?.getAttribute("data-state");
    const starts = event instanceof KeyboardEvent
      ? isStartKey(event) && !within(event, "a,button,input,select,textarea,summary")
      : within(event, "[data-control=start]");
    if (state === "loading" && starts) page.start = "";
    else if (state && state !== "loading") removeEventListener(event.type, keepStart);
  };
  addEventListener("click", keepStart);
  addEventListener("keydown", keepStart);

  // Without `boot.js` nothing can be tried again but the whole page.
  addEventListener("error", ({ target }) => {
    if (!(target instanceof HTMLScriptElement && target.src.endsWith("/boot.js"))) return;
    page.failed = "";
    addEventListener("click", (event) => {
      if (within(event, ".load-failed button")) delete page.failed;
      if (within(event, "[data-retry]")) location.reload();
    });
  }, true);
}
