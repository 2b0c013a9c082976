// Keeps one whole release of the site for offline play. `sw.js` is this with RELEASE put before it.
//
// A page names its release's files by hashed paths, so it can never load another release's. This
// worker never takes over from an older one while a tab is open, and it reloads nothing: a running
// game keeps its files, and the next page that is opened is the new release.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = new URL(worker.registration.scope).pathname;
/** Sites can share an origin. */
const PREFIX = `brickfall:${scope}:`;
const OWN = PREFIX + RELEASE.version;
/** How long a page may take before its copy is shown, in milliseconds. */
const PATIENCE = 4000;

/**
 * @param {string} path
 * @returns {Promise<[string, Response]>}
 */
async function download(path) {
  const cache = path.startsWith("assets/") ? "default" : "no-cache";
  // Credentials go along, since the site may stand behind a login. With this query a server makes the page nobody's own.
  const response = await fetch(scope + path + (RELEASE.pages.includes(path) ? "?offline" : ""), { cache });
  if (!response.ok || response.redirected) throw new Error(`${path} is not there`);
  const body = await response.blob();
  const isMixed = RELEASE.pages.includes(path) && !(await body.text()).includes(RELEASE.assets);
  if (isMixed) throw new Error(`${path} is of another release`);
  return [scope + path, new Response(body, response)];
}

/** A failure leaves the older release in place, and the browser tries again on the next visit. */
async function keepRelease() {
  const copies = await Promise.all([...RELEASE.files, ...RELEASE.pages].map(download));
  const cache = await caches.open(OWN);
  // Files first, so that a page that is in the cache has all it needs.
  for (const [url, copy] of copies) await cache.put(url, copy);
}

/** This site's caches, the newest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX)).reverse();
}

async function takeOver() {
  // A still newer release may be filling its cache right now.
  const names = await releases();
  const { installing, waiting } = worker.registration;
  const stale = installing || waiting ? names.slice(names.indexOf(OWN) + 1) : names.filter((name) => name !== OWN);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} path */
async function kept(path) {
  for (const cacheName of await releases()) {
    const copy = await caches.match(scope + path, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function networkFirst(request, path) {
  const fresh = fetch(request);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh.catch(() => undefined), late]);
  return response && response.status < 500 ? response : ((await kept(path)) ?? fresh);
}

/**
 * The kept page that stands in for one that only the server can make, such as a week's leaderboard.
 * @param {string} path
 */
function standIn(path) {
  const found = /^([^/]+\/)?(?:scores\/versus\/|scores\/((?:custom\/)?[^/]+\/)|player\/)/.exec(path);
  if (!found) return;
  const [, language = "", mode = ""] = found;
  return RELEASE.pages.find((page) => page.startsWith(`${language}scores/${mode}`));
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== location.origin || !url.pathname.startsWith(scope)) return;
  const path = url.pathname.slice(scope.length).replace(/(^|\/)index\.html$/, "$1");
  if (RELEASE.pages.includes(path) || RELEASE.mutable.includes(path)) {
    event.respondWith(networkFirst(request, path));
  } else if (path.startsWith("assets/")) {
    // From any release that is kept: an open tab may be of an older one.
    event.respondWith(kept(path).then((copy) => copy ?? fetch(request)));
  } else if (request.mode === "navigate" && standIn(path)) {
    event.respondWith(fetch(request).catch(() => Response.redirect(scope + standIn(path))));
  }
});
