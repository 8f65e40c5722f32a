// What the frame says of the place that it is served from.
import { byId } from "./dom.js";

/** @type {{owner: boolean, addresses: Record<string, string>}} */
export const home = JSON.parse(byId("home").textContent ?? "");

/** @param {string} screen @param {string} id a game's id, for a screen that shows one */
export function address(screen, id = "") {
  return home.addresses[screen].replace("{id}", encodeURIComponent(id));
}

/** The game that this page is about, if it is about one. */
export const gameId =
  /^\/games\/([^/]+)/.exec(location.pathname)?.[1] ??
  new URLSearchParams(location.search).get("game") ??
  undefined;
