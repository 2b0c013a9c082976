// <brick-fall>: a Brickfall game on any page. See embed.d.ts for its attributes and events.
(() => {
  if (customElements.get("brick-fall")) return;

  const page = new URL("embed/", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const OPTIONS = ["mode", "cols", "rows", "unit", "scale", "theme", "grid", "seed", "lang"];
  const EVENTS = ["start", "clear", "over"];

  // A sheet made in script passes any Content-Security-Policy that lets this script run.
  const STYLE = `
    :host { display: inline-block; max-width: 100%; vertical-align: top }
    :host([hidden]) { display: none }
    div { position: relative; max-width: 100%; overflow: clip }
    iframe { position: absolute; top: 0; left: 0; border: 0; transform-origin: 0 0; color-scheme: light dark }`;

  class BrickFall extends HTMLElement {
    static observedAttributes = OPTIONS;

    #box = document.createElement("div");
    #frame = document.createElement("iframe");
    #watcher = new ResizeObserver(() => this.#fit());

    constructor() {
      super();
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(STYLE);
      const shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
      shadow.adoptedStyleSheets = [sheet];
      shadow.append(this.#box);
      this.#frame.allow = "fullscreen; gamepad";
      this.#frame.title = "Brickfall";
    }

    connectedCallback() {
      addEventListener("message", this.#hear);
      this.#watcher.observe(this.#box);
      this.#load();
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#watcher.disconnect();
    }

    attributeChangedCallback() {
      if (this.#frame.isConnected) this.#load();
    }

    #load() {
      const url = new URL(page);
      for (const name of OPTIONS) {
        const value = this.getAttribute(name)?.trim().toLowerCase();
        if (value) url.searchParams.set(name, value);
      }
      if (this.#frame.src === url.href) return;
      // A guess, until the game says how large it is.
      const number = (/** @type {string} */ name, /** @type {number} */ usual) => Number(this.getAttribute(name)) || usual;
      const cell = number("unit", 40) * number("scale", 1);
      this.#resize(cell * (number("cols", 12) + 6), cell * (number("rows", 20) + 2));
      // Out of the page while its source changes, so that the page's history gains no entry.
      this.#frame.remove();
      this.#frame.src = url.href;
      this.#box.append(this.#frame);
    }

    /** @param {MessageEvent} message */
    #hear = ({ source, data }) => {
      if (source !== this.#frame.contentWindow) return;
      if (data?.brickfall === "size") {
        this.#frame.title = data.detail.title;
        this.#resize(data.detail.width, data.detail.height);
      } else if (EVENTS.includes(data?.brickfall)) {
        this.dispatchEvent(new CustomEvent(`brickfall:${data.brickfall}`, { detail: data.detail, bubbles: true }));
      }
    };

    /**
     * @param {number} width
     * @param {number} height
     */
    #resize(width, height) {
      if (!width || !height) return;
      Object.assign(this.#frame.style, { width: `${width}px`, height: `${height}px` });
      Object.assign(this.#box.style, { width: `${width}px`, aspectRatio: `${width} / ${height}` });
      this.#fit();
    }

    /** Shrinks the game into a column that is too narrow for it. */
    #fit() {
      const scale = this.#box.offsetWidth / this.#frame.offsetWidth;
      this.#frame.style.transform = scale < 1 ? `scale(${scale})` : "";
    }
  }

  customElements.define("brick-fall", BrickFall);

  window.Brickfall = {
    embed(target, options = {}) {
      const container = typeof target === "string" ? document.querySelector(target) : target;
      if (!container) throw new Error(`Brickfall.embed: nothing on this page matches ${target}`);
      const game = document.createElement("brick-fall");
      for (const [name, value] of Object.entries(options)) {
        if (!OPTIONS.includes(name)) throw new Error(`Brickfall.embed: no option ${name}; there are ${OPTIONS.join(", ")}`);
        if (value !== undefined) game.setAttribute(name, typeof value === "boolean" ? (value ? "on" : "off") : String(value));
      }
      container.replaceChildren(game);
      return game;
    },
  };
})();
