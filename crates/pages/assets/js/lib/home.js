// What the frame says of the place that it is served from. Links to pages are made only here.
import { fillAddress, idIn } from "./addresses.js";
import { byId } from "./dom.js";

/** @type {{owner: boolean, workers: string | null, addresses: Record<string, string>}} */
const home = JSON.parse(byId("home").textContent ?? "");

/** The owner's cookie makes a request without a token the host's. */
export const isOwner = home.owner;

/** In the app, which has no server: the folder of the workers that stand in for one. */
export const workersFolder = home.workers;

export const isApp = workersFolder !== null;

/** The game that this page is about, if it is about one. */
export const gameId = Object.values(home.addresses)
  .map((template) => idIn(template, location.href))
  .find(Boolean);

/** Whether the page was opened only to watch. */
export const isWatchLink = new URLSearchParams(location.search).has("watch");

/**
 * From a page that only watches, a game's other pages only watch too.
 * @param {string} screen as the Rust enum `Screen` names it @param {Parameters<typeof fillAddress>[1]} parts
 */
export function address(screen, parts = {}) {
  return fillAddress(home.addresses[screen], { watch: isWatchLink && Boolean(parts.id), ...parts });
}
