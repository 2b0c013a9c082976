// Types for embed.js. Copy this file into your project; it declares globals and needs no import.

/** The attributes of `<brick-fall>`, and the options of `Brickfall.embed`. */
interface BrickfallOptions {
  /** The site's first mode by default. */
  mode?: "classic" | "bricks" | "marathon" | "sprint" | "ultra" | "dig" | "daily" | "zen" | "custom";
  /** 4 to 40. The mode's own by default. */
  cols?: number;
  /** 4 to 40. The mode's own by default. */
  rows?: number;
  /** The side of a cell in pixels, before `scale`. 40 by default. */
  unit?: number;
  /** 1 by default. */
  scale?: number;
  /** One of the site's themes. */
  theme?: string;
  /** Grid lines, on by default. */
  grid?: boolean | "on" | "off";
  /** Fixes the order of the bricks. */
  seed?: number;
  /** One of the site's languages, such as `zh`. */
  lang?: string;
}

/** A game as it stood when an event was fired. */
interface BrickfallState {
  mode: string;
  score: number;
  lines: number;
  level: number;
  /** Milliseconds of play. */
  time: number;
  /** Lines, garbage rows or bricks to the goal; 0 if there is none. */
  left: number;
}

/** The events bubble from the `<brick-fall>`, so any element around it hears them too. */
interface GlobalEventHandlersEventMap {
  "brickfall:start": CustomEvent<BrickfallState>;
  "brickfall:clear": CustomEvent<BrickfallState>;
  "brickfall:over": CustomEvent<BrickfallState>;
}

interface HTMLElementTagNameMap {
  "brick-fall": HTMLElement;
}

// eslint-disable-next-line no-var -- only `var` declares a property of `window`
declare var Brickfall: {
  /** Replaces the content of an element, or of the first that matches a selector, with a game. */
  embed(target: string | Element, options?: BrickfallOptions): HTMLElementTagNameMap["brick-fall"];
};
