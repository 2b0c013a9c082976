// Loads a wasm entry, for the page and for its workers.

/** @typedef {Record<string, (...args: unknown[]) => unknown>} Entry */

/** @type {Record<string, number>} */
const attempts = {};

/**
 * @param {string} name
 * @returns {Promise<Entry>}
 */
export async function loadEntry(name) {
  // A browser remembers that a module failed to load, so another attempt needs another URL.
  const again = attempts[name] ? `?attempt=${attempts[name]}` : "";
  attempts[name] = (attempts[name] ?? 0) + 1;
  const entry = await import(`./${name}.js${again}`);
  await entry.default();
  return entry;
}
