// The site's files, and the browser's cache of them, which the service worker shares.

/** The workers lie two folders below the site's top. */
export const SITE = new URL("../../", import.meta.url);

/** Of the cache and the database. Sites in two folders of one host keep theirs apart. */
export const STORAGE_NAME = `slovoteka ${SITE.pathname}`;

/** There is none over plain HTTP, or where storage is refused. */
const cache = globalThis.caches?.open(STORAGE_NAME).catch(() => undefined);

/** @param {URL} url */
const find = async (url) => (await cache)?.match(url).catch(() => undefined);

/** @param {URL} url */
export const isKept = async (url) => Boolean(await find(url));

/**
 * Reads a file that is named after its content, and keeps it once `read` has found it sound. So a
 * large file is fetched once, even before there is a service worker.
 * @template T @param {URL} url @param {(response: Response) => Promise<T>} read
 */
export async function readKept(url, read) {
  const kept = await find(url);
  if (kept) return read(kept);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const copy = response.clone();
  const content = await read(response);
  // A full disk must not stop the game.
  await (await cache)?.put(url, copy).catch(() => {});
  return content;
}
