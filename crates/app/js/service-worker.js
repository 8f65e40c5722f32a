// Serves one release of the site from the cache. `slovoteka-site` puts it at the site's top, and
// fills in the release. It is a classic script, since Firefox long had no other kind.
// The browser chooses when it takes over from the last one, so it also serves pages that are older.

/** Each file's hash, by its path. @type {Record<string, string>} */
const RELEASE = JSON.parse("{release}");
const SCOPE = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const TOP = new URL(".", location.href);
const CACHE_NAME = `slovoteka ${TOP.pathname}`;
/** Leaves some of a browser's six connections to the pages. */
const LANES = 3;

/** Files in folders are named after their content. Those at the top are not. @param {string} path */
const isAtTop = (path) => !path.includes("/");

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.indexOf("/") + 1);

const FOLDERS = new Set(Object.keys(RELEASE).map(folderOf).filter(Boolean));

/** Where a file is in the cache, which releases share. @param {string} path */
function keyOf(path) {
  return TOP + path + (isAtTop(path) ? `?${encodeURIComponent(RELEASE[path])}` : "");
}

/** What a word list is called in every release. @param {string} address */
const dataName = (address) => /(?:^|\/)data\/([^/]+)\.\w+\.zlib$/.exec(address)?.[1];

/** Fetches all that is missing, but of the data only what this or another release has kept. */
async function complete() {
  const cache = await caches.open(CACHE_NAME);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const wantedData = new Set([...kept].map(dataName));
  const missing = Object.keys(RELEASE).filter(
    (path) => !kept.has(keyOf(path)) && (!dataName(path) || wantedData.has(dataName(path))),
  );
  async function lane() {
    for (let path = missing.pop(); path; path = missing.pop()) {
      // The hash refuses a file of another release, as on a host that is half updated.
      const freshness = isAtTop(path) ? "no-cache" : "default";
      const response = await fetch(TOP + path, { integrity: RELEASE[path], cache: freshness });
      // Some hosts redirect to drop `.html`, and a redirected answer cannot open a page.
      await cache.put(keyOf(path), new Response(await response.blob(), response));
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
}

/**
 * Only if no page can need them: the one that asks is of this release, and is alone.
 * @param {string[]} scripts addresses that tell that page's release
 */
async function dropOtherReleases(scripts) {
  const own = new Set(Object.keys(RELEASE).map(keyOf));
  if (!scripts.every((address) => own.has(address))) return;
  const windows = await SCOPE.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(TOP.href)).length > 1) return;
  const cache = await caches.open(CACHE_NAME);
  const keys = await cache.keys();
  // A still newer release has put its files there, and will tidy up in its turn.
  if (SCOPE.registration.installing || SCOPE.registration.waiting) return;
  await Promise.all(keys.filter(({ url }) => !own.has(url)).map((key) => cache.delete(key)));
}

/** @param {string} path @param {Request} request */
async function answer(path, request) {
  const kept = await caches.match(keyOf(path), { cacheName: CACHE_NAME, ignoreVary: true });
  return kept ?? fetch(request);
}

SCOPE.addEventListener("install", (event) => {
  SCOPE.skipWaiting();
  event.waitUntil(complete());
});

SCOPE.addEventListener("activate", (event) => event.waitUntil(SCOPE.clients.claim()));

SCOPE.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(TOP.href)) return;
  const name = pathname.slice(TOP.pathname.length) || "index";
  const path = FOLDERS.has(folderOf(name))
    ? name
    : [name, `${name}.html`].find((path) => Object.hasOwn(RELEASE, path));
  if (path) event.respondWith(answer(path, event.request));
});

// Pages of earlier releases send this too, so its shape must stay.
SCOPE.addEventListener("message", (event) => {
  const reply = (/** @type {boolean} */ isWhole) => () => event.ports[0].postMessage(isWhole);
  const tidied = complete().then(() => dropOtherReleases(event.data.scripts));
  event.waitUntil(tidied.then(reply(true), reply(false)));
});
