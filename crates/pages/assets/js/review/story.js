// A file's review as a game to replay.

/** @import {ReviewView, ReviewedTurn} from "#api" */
/** @import {Entry, Story} from "../replay/steps.js" */

/** @param {ReviewView} review @returns {Story} */
export function storyOf({ rules, players, places, turns, finished }) {
  return {
    board: rules.board,
    players: players.map(({ name, score, head_start }, seat) => ({
      name,
      score,
      head_start,
      place: places[seat],
      adjustment: 0,
    })),
    turns: turns.map(entryOf),
    asides: [],
    finished,
    ending: null,
  };
}

/** @param {ReviewedTurn} turn @returns {Entry} */
function entryOf({ seat, kind, points, total, play, swapped, tiles, fault }) {
  return {
    seat,
    kind,
    points,
    total,
    tiles: play?.tiles ?? [],
    words: play?.words ?? [],
    bonus: play?.bonus ?? 0,
    unlisted: [],
    swapped: swapped ?? 0,
    left: tiles ?? "",
    unjudged: fault !== null,
  };
}
