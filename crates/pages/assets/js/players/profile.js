// How a player has done: figures, the record against each opponent, best words and latest games.
import { gameCard } from "../games/card.js";
import { byId, element, fill, showText } from "../lib/dom.js";
import { address, isOwner } from "../lib/home.js";
import { knownTokens } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { portrait } from "./portrait.js";

/** @import {BestWord, Opponent, PlayerPage} from "#api" */

/** A link to a game, if this browser can open it. @param {string} screen @param {string} id */
const linkTo = (screen, id) =>
  isOwner || id in knownTokens() ? address(screen, { id }) : undefined;

/** @param {Opponent} opponent @param {boolean} isLinked */
function opponentRow({ player, bot, record: { wins, draws, losses } }, isLinked) {
  const name = player?.name ?? t("bot-level", { level: bot ?? 0 });
  const href = isLinked && player && address("player", { fragment: player.id });
  const shares = Object.entries({ wins, draws, losses }).map(([kind, count]) => {
    const share = element("span", { class: kind, hidden: count === 0 });
    share.style.flexGrow = String(count);
    return share;
  });
  const told = [
    t("player-record-wins", { count: wins }),
    draws > 0 && t("player-record-draws", { count: draws }),
    t("player-record-losses", { count: losses }),
  ];
  return element(
    "li",
    { "data-colour": player?.colour },
    element(
      "span",
      { class: "opponent" },
      player ? element("span", { class: "player-dot" }) : null,
      element(href ? "a" : "span", { class: "opponent-name", href, title: name }, name),
      player ? null : element("span", { class: "badge" }, t("bot-mark")),
    ),
    element("span", { class: "hint" }, told.filter(Boolean).join(" · ")),
    element("span", { class: "shares" }, ...shares),
  );
}

/** @param {BestWord} best */
function wordRow({ word, points, game }) {
  const href = linkTo("replay", game);
  const shown = element(href ? "a" : "span", { href }, word);
  return element("li", {}, shown, " ", element("b", {}, String(points)));
}

/** @param {string} id @param {HTMLElement[]} rows */
function showPart(id, rows) {
  fill(byId(id), ...rows);
  byId(`${id}-part`).hidden = rows.length === 0;
}

/** @param {PlayerPage} page @param {{linksOpponents: boolean}} options */
export function showProfile(page, { linksOpponents }) {
  const { player, record, mean_score: mean, best_score: best } = page;
  document.title = `${player.name} · ${t("product")}`;
  fill(byId("portrait"), portrait(player));
  showText("name", player.name);
  byId("name").title = player.name;
  const figures = { games: record.games, wins: record.wins, mean: mean && Math.round(mean), best };
  for (const [figure, value] of Object.entries(figures))
    showText(`figure-${figure}`, String(value ?? "—"));
  showText("rating-points", page.rating && String(page.rating.points));
  showText("rating-text", page.rating ? t("player-rating", page.rating) : t("player-unrated"));
  byId("rating").hidden = record.games === 0;
  byId("no-results").hidden = record.games > 0;
  const opponents = page.opponents.map((opponent) => opponentRow(opponent, linksOpponents));
  // The reader may be someone else, so no turn is "yours".
  const games = page.games.map((game) => ({ ...game, your_turn: false }));
  const latest = games.map((game) => gameCard(game, linkTo("table", game.id)));
  showPart("opponents", opponents);
  showPart("words", page.best_words.map(wordRow));
  showPart("latest", latest);
  byId("profile").hidden = false;
}
