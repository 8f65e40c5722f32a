// A game and the rematches that have followed it.
import { api } from "./api.js";
import { Refusal } from "./refusal.js";

/** @import {GameView} from "#api" */
/** @import {Caller} from "./api.js" */

/** The caller's game and its rematches, oldest first, as far as they open. @param {Caller} caller */
export async function seriesFrom(caller) {
  /** @type {GameView[]} */
  const games = [];
  try {
    for (let id = caller.id; id; id = games.at(-1)?.rematch ?? "")
      games.push(await api.game({ ...caller, id }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return games;
}

/** @param {Caller} caller */
export const newestGame = async (caller) => (await seriesFrom(caller)).at(-1);
