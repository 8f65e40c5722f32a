// Which games this browser may see, and how one is put into words.
import { api } from "../lib/api.js";
import { moment } from "../lib/dates.js";
import { isOwner } from "../lib/home.js";
import { knownTokens } from "../lib/memory.js";
import { t } from "../lib/messages.js";

/** @import {ListedGame} from "#api" */

/** As many as the server sends at a time. */
const PAGE_SIZE = 20;

/**
 * The latest games after the first `offset`: a page of all for the owner, or else this browser's.
 * @param {boolean} finished
 * @returns {Promise<{games: ListedGame[], hasMore: boolean}>}
 */
export async function listGames(finished, offset = 0) {
  if (isOwner) {
    const games = await api.allGames({ query: { finished, offset } });
    return { games, hasMore: games.length === PAGE_SIZE };
  }
  const own = await api.ownGames({ body: { tokens: knownTokens() } });
  return { games: own.filter((game) => game.finished === finished).slice(offset), hasMore: false };
}

/** @param {ListedGame} game */
export function scoreLine({ players, started }) {
  const parts = players.map(({ name, score }) => (started ? `${name}:\u00a0${score}` : name));
  return parts.filter(Boolean).join(" · ") || t("games-nobody");
}

/** @param {ListedGame} game */
export function factLine({ updated_ms, started, devices, turns }) {
  const when = moment(updated_ms);
  const progress = started ? t("turns", { count: turns }) : t("games-gathering");
  return [when, progress, started && devices && t("games-on-devices")].filter(Boolean).join(" · ");
}
