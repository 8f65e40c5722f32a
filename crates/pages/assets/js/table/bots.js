// What a table with bots has to tell apart.

/** @import {GameView} from "#api" */

/** @param {GameView} state */
export function isBotToMove({ players, to_move, finished }) {
  return !finished && players[to_move].bot !== null;
}

/** Whether only one person is in the game, so that there is nobody to ask. @param {GameView} state */
export function isAlone({ players }) {
  return players.filter(({ bot, resigned }) => !bot && !resigned).length === 1;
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
