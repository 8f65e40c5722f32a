// The list of games: two shelves, a search, and the reader's place in them.
import { byId, fill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { attempt } from "../lib/refusal.js";
import { offerImport } from "../review/import.js";
import { listGames } from "./listing.js";
import { keepPlace, lastPlace } from "./place.js";
import { gameRow } from "./row.js";

/** @import {ListedGame} from "#api" */

const SHELVES = ["unfinished", "finished"];
const TYPING_MS = 200;

const search = byId("search", HTMLInputElement);
const tab = (/** @type {string} */ shelf) => byId(`${shelf}-tab`, HTMLInputElement);
const list = (/** @type {string} */ shelf) => byId(`${shelf}-games`);
const more = (/** @type {string} */ shelf) => byId(`${shelf}-more`);
const isBare = (/** @type {string} */ shelf) => !list(shelf).firstChild && more(shelf).hidden;
const openShelf = () => SHELVES.find((shelf) => tab(shelf).checked) ?? SHELVES[0];

/** The search that the shelves show, once they show one. @type {string | null} */
let shown = null;
/** Counts the times that the shelves were begun anew, so that a late answer is dropped. */
let edition = 0;
let typing = 0;

function settle() {
  const isEmpty = !shown && SHELVES.every(isBare);
  byId("no-games").hidden = !isEmpty;
  byId("filters").hidden = isEmpty;
  for (const shelf of SHELVES) byId(shelf).hidden = shelf !== openShelf() || isBare(shelf);
  const nothing = shown ? "games-not-found" : `games-none-${openShelf()}`;
  showText("bare-shelf", !isEmpty && isBare(openShelf()) ? t(nothing) : null);
}

/** @param {HTMLElement} row */
function takeOff(row) {
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  row.remove();
  settle();
  (neighbour?.querySelector("a") ?? byId("title")).focus();
  byId("announcer").textContent = t("games-deleted");
}

/** Adds those that are not there yet: a game that began meanwhile shifts the pages. @param {string} shelf @param {{games: ListedGame[], hasMore: boolean}} page */
function shelve(shelf, { games, hasMore }) {
  for (const game of games)
    if (!document.getElementById(`game-${game.id}`)) list(shelf).append(gameRow(game, takeOff));
  more(shelf).hidden = !hasMore;
}

/** The first pages of a shelf, enough for `rows`. @param {string} shelf @param {string} wanted */
async function firstPages(shelf, wanted, rows = 0) {
  /** @type {ListedGame[]} */
  const games = [];
  for (;;) {
    const page = await listGames(shelf === "finished", { offset: games.length, search: wanted });
    games.push(...page.games);
    if (!page.hasMore || games.length >= rows) return { games, hasMore: page.hasMore };
  }
}

/** Fills both shelves anew, and opens one that has something on it. @param {Record<string, number>} rows */
async function load(rows = {}) {
  const [own, wanted] = [++edition, search.value.trim()];
  const pages = await Promise.all(SHELVES.map((shelf) => firstPages(shelf, wanted, rows[shelf])));
  if (own !== edition) return;
  shown = wanted;
  for (const shelf of SHELVES) fill(list(shelf));
  for (const [index, shelf] of SHELVES.entries()) shelve(shelf, pages[index]);
  if (isBare(openShelf())) tab(SHELVES.find((it) => !isBare(it)) ?? openShelf()).checked = true;
  settle();
}

/** @param {string} shelf */
async function loadMore(shelf) {
  const [own, offset] = [edition, list(shelf).childElementCount];
  const page = await listGames(shelf === "finished", { offset, search: shown ?? "" });
  if (own !== edition) return;
  shelve(shelf, page);
  settle();
  list(shelf).children[offset]?.querySelector("a")?.focus();
}

function leave() {
  if (shown === null) return;
  const rows = Object.fromEntries(SHELVES.map((shelf) => [shelf, list(shelf).childElementCount]));
  keepPlace({ shelf: openShelf(), search: search.value, rows, scroll: scrollY });
}

async function comeBack() {
  const place = lastPlace();
  search.value = place.search;
  tab(place.shelf).checked = true;
  await load(place.rows);
  scrollTo(0, place.scroll);
}

offerImport();
for (const shelf of SHELVES) {
  tab(shelf).addEventListener("change", () => shown !== null && settle());
  more(shelf).addEventListener("click", () => attempt(loadMore(shelf)));
}
search.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => attempt(load()), TYPING_MS);
});
// The browser would scroll before the games are there.
history.scrollRestoration = "manual";
addEventListener("pagehide", leave);
// Also fires when the Back button restores the page.
addEventListener("pageshow", () => attempt(comeBack()));
