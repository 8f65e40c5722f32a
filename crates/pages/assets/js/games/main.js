// The list of past games: to resume, review or delete.
import { Access } from "../lib/access.js";
import { api } from "../lib/api.js";
import { ask, byId, element, fill, showText } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { knownTokens, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { attempt, Refusal } from "../lib/refusal.js";
import { offerImport } from "../review/import.js";
import { factLine, listGames, scoreLine } from "./listing.js";

/** @import {ListedGame} from "#api" */

const SHELVES = ["unfinished", "finished"];

/** @param {ListedGame} game */
function row(game) {
  const titleId = `game-${game.id}`;
  const action = { class: "button", "aria-describedby": titleId };
  const deleter = element("button", { ...action, class: "button quiet delete" }, t("games-delete"));
  const item = element(
    "li",
    { class: "card", "data-game": game.id },
    element("b", { id: titleId }, scoreLine(game)),
    element("span", { class: "hint" }, factLine(game)),
    element(
      "div",
      { class: "game-actions" },
      element(
        "a",
        { ...action, href: address("table", game) },
        t(game.finished ? "games-results" : "games-resume"),
      ),
      game.turns > 0 &&
        element(
          "a",
          { ...action, href: address("replay", game) },
          t(game.finished ? "games-review" : "games-replay"),
        ),
      new Access(game.id).isHost && deleter,
    ),
  );
  deleter.addEventListener("click", () => attempt(deleteGame(game, item)));
  return item;
}

/** @param {ListedGame} game @param {HTMLElement} item */
async function deleteGame(game, item) {
  showText("doomed", scoreLine(game));
  if (!(await ask("delete-dialog"))) return;
  byId("announcer").textContent = "";
  await api.deleteGame(new Access(game.id).as("host")).catch((error) => {
    if (!(error instanceof Refusal && error.code === "no_such_game")) throw error;
  });
  const { [game.id]: _, ...tokens } = knownTokens();
  remember("tokens", tokens);
  remember(`access:${game.id}`, null);
  const neighbour = item.nextElementSibling ?? item.previousElementSibling;
  item.remove();
  hideEmpty();
  (neighbour?.querySelector("a") ?? byId("title")).focus();
  byId("announcer").textContent = t("games-deleted");
}

/** @param {string} shelf @param {Element[]} shown the rows to keep */
async function load(shelf, shown) {
  const { games, hasMore } = await listGames(shelf === "finished", shown.length);
  // A game that began meanwhile shifts the pages.
  const known = new Set(shown.map((item) => item.getAttribute("data-game")));
  const rows = games.filter((game) => !known.has(game.id)).map(row);
  fill(byId(`${shelf}-games`), ...shown, ...rows);
  byId(`${shelf}-more`).hidden = !hasMore;
  if (shown.length > 0) rows[0]?.querySelector("a")?.focus();
}

function hideEmpty() {
  for (const shelf of SHELVES)
    byId(shelf).hidden = !byId(`${shelf}-games`).firstChild && byId(`${shelf}-more`).hidden;
  byId("no-games").hidden = SHELVES.some((shelf) => !byId(shelf).hidden);
}

offerImport();
for (const shelf of SHELVES) {
  byId(`${shelf}-more`).addEventListener("click", () =>
    attempt(load(shelf, [...byId(`${shelf}-games`).children]).then(hideEmpty)),
  );
}
// Also fires when the Back button restores the page.
addEventListener("pageshow", () =>
  attempt(Promise.all(SHELVES.map((shelf) => load(shelf, []))).then(hideEmpty)),
);
