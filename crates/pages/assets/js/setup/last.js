// Starting a game, and what this browser keeps of its last setup.
import { Access } from "../lib/access.js";
import { api } from "../lib/api.js";
import { address } from "../lib/home.js";
import { ownKey } from "../lib/key.js";
import { recall, remember } from "../lib/memory.js";

/** @import {NewGame} from "#api" */
/** @typedef {number | "matched" | "rated"} BotKind a level, the players' own, or that of a rating */
/** @typedef {{name: string, bot: BotKind | null, rating?: number}} Seat */

const names = new Intl.Collator("ru", { sensitivity: "base" });

/** @param {string | null | undefined} typed @param {string} name */
export const isNamed = (typed, name) => names.compare(typed?.trim() ?? "", name) === 0;

export const lastSetup = () => recall("setup:last", /** @type {NewGame | null} */ (null));

export const forgetSetup = () => remember("setup:last", null);

/** The seats as the form last showed them. */
export const lastSeats = () => recall("setup:seats", /** @type {Seat[] | null} */ (null));

/** @param {Seat[] | null} seats */
export const rememberSeats = (seats) => remember("setup:seats", seats);

/** Creates the game, and goes to its table. @param {NewGame} setup */
export async function startGame(setup) {
  const made = await api.createGame({ token: ownKey, body: { ...setup, pause_when_away: true } });
  remember("setup:last", setup);
  new Access(made.id).keep({ host: made.token });
  location.assign(address("table", made));
}

/**
 * Follows a change of a player's name, or the next game would bring the old one back.
 * @param {string} old @param {string} name empty for a player who was deleted
 */
export function renameInSetup(old, name) {
  /** @template {{name?: string | null}} Named @param {Named} seat */
  const renamed = (seat) => (isNamed(seat.name, old) ? { ...seat, name } : seat);
  const setup = lastSetup();
  if (setup) remember("setup:last", { ...setup, players: setup.players.map(renamed) });
  rememberSeats(lastSeats()?.map(renamed) ?? null);
}
