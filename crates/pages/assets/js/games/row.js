// A game in the list of all games: to resume, review or delete.
import { Access } from "../lib/access.js";
import { api } from "../lib/api.js";
import { ask, byId, element, showText } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { knownTokens, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { attempt, Refusal } from "../lib/refusal.js";
import { glance } from "./card.js";

/** @import {ListedGame} from "#api" */

/** @param {ListedGame} game @returns {Promise<boolean>} whether the player went through with it */
async function deleteGame({ id, players }) {
  const names = players.map(({ name }) => name).filter(Boolean);
  showText("doomed", names.join(" · ") || t("games-nobody"));
  if (!(await ask("delete-dialog"))) return false;
  byId("announcer").textContent = "";
  await api.deleteGame(new Access(id).as("host")).catch((error) => {
    if (!(error instanceof Refusal && error.code === "no_such_game")) throw error;
  });
  const { [id]: _, ...tokens } = knownTokens();
  remember("tokens", tokens);
  remember(`access:${id}`, null);
  return true;
}

/** @param {ListedGame} game @param {(row: HTMLElement) => void} onDeleted */
export function gameRow(game, onDeleted) {
  const action = { class: "button quiet", "aria-describedby": `game-${game.id}` };
  const link = (/** @type {string} */ screen, /** @type {string} */ label) =>
    element("a", { ...action, href: address(screen, game) }, t(label));
  const deleter = element("button", { ...action, class: "button quiet delete" }, t("games-delete"));
  const row = element(
    "li",
    { class: "card game-card", "data-game": game.id },
    ...glance(game),
    element(
      "div",
      { class: "game-actions" },
      link("table", game.finished ? "games-results" : "games-resume"),
      game.turns > 0 && link("replay", game.finished ? "games-review" : "games-replay"),
      new Access(game.id).isHost && deleter,
    ),
  );
  deleter.addEventListener("click", () =>
    attempt(deleteGame(game).then((isGone) => isGone && onDeleted(row))),
  );
  return row;
}
