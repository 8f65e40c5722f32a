// Which games this browser may see.
import { api } from "../lib/api.js";
import { isApp, isOwner } from "../lib/home.js";
import { knownTokens } from "../lib/memory.js";

/** @import {ListedGame} from "#api" */

/** As many as the server sends at a time. */
const PAGE_SIZE = 20;

/** Those that this browser holds tokens for. @param {boolean} finished @param {string} [search] */
async function ownGames(finished, search) {
  const games = await api.ownGames({ body: { tokens: knownTokens(), search } });
  return games.filter((game) => game.finished === finished);
}

/**
 * The latest games after the first `offset`: a page of all for the owner, or else this browser's.
 * @param {boolean} finished @param {{offset?: number, search?: string}} which
 * @returns {Promise<{games: ListedGame[], hasMore: boolean}>}
 */
export async function listGames(finished, { offset = 0, search } = {}) {
  if (!isOwner) return { games: (await ownGames(finished, search)).slice(offset), hasMore: false };
  const [all, own] = await Promise.all([
    api.allGames({ query: { finished, offset, search } }),
    // Only a seat's token tells that a game on several devices waits for the owner.
    finished || isApp ? [] : ownGames(finished, search),
  ]);
  const games = all.map((game) => own.find(({ id }) => id === game.id) ?? game);
  return { games, hasMore: all.length === PAGE_SIZE };
}

/** A move that people at other screens wait for is the most pressing. @param {ListedGame} game */
const urgency = ({ your_turn, devices }) => (your_turn ? 1 + Number(devices) : 0);

/** Unfinished games, those that wait for a move first. The latest is always among them. @param {number} most */
export async function gamesToContinue(most) {
  const [latest, ...rest] = (await listGames(false)).games;
  if (!latest) return [];
  const byUrgency = (/** @type {ListedGame[]} */ games) =>
    games.sort((a, b) => urgency(b) - urgency(a));
  return byUrgency([latest, ...byUrgency(rest).slice(0, most - 1)]);
}
