// What a table with bots has to tell apart.

/** @import {GameView} from "#api" */
/** @import {Table} from "./table.js" */

/** @param {GameView} state */
export function isBotToMove({ players, to_move, finished }) {
  return !finished && players[to_move].bot !== null;
}

/** Whether only one person is in the game, so that there is nobody to ask. @param {GameView} state */
export function isAlone({ players }) {
  return players.filter(({ bot, resigned }) => !bot && !resigned).length === 1;
}

/** Whether a question can be put. A free seat never agrees, so with one it takes another person. @param {Table} table */
export function mayAsk({ state: { players, own_seats, waiting }, isPlaying, poll }) {
  const others = players.filter((it, seat) => !it.bot && !it.resigned && !own_seats.includes(seat));
  const isAnswerable = others.length === 0 || others.some(({ free }) => !free);
  return isPlaying && !poll && waiting !== "full" && isAnswerable;
}

/**
 * The last turn of a person, and the bots' turns since. Bots answer too fast to be seen one by one.
 * @param {GameView} state
 */
export function latestExchange({ turns, players }) {
  const index = turns.findLastIndex(({ seat }) => !players[seat].bot);
  // When the people have resigned the bots play on, and only their last round is news.
  const replies = turns.slice(Math.max(index + 1, turns.length - players.length));
  return { personal: index < 0 ? undefined : turns[index], replies };
}
