// The tiles of a draft's rack: their order, and which lie on the board.
import { sameSquare, symbolAt } from "./squares.js";
import { BLANK, isBlank } from "./tiles.js";

/** @import {Square} from "#api" */
/** @import {Draft, RackTile} from "#draft" */

/** The tiles on the board, in the order they were laid. @param {Draft} draft */
export function placements({ rack }) {
  return rack
    .flatMap(({ laid }) => laid ?? [])
    .sort((a, b) => a.order - b.order)
    .map(({ row, col, letter }) => ({ row, col, letter }));
}

/** @param {Draft} draft @param {Square | null | undefined} square */
export function laidAt({ rack }, square) {
  return rack.find((tile) => sameSquare(tile.laid, square));
}

/** The tile that was picked last. @param {Draft} draft */
export function pickedTile({ rack }) {
  return rack
    .filter((tile) => tile.picked)
    .sort((a, b) => Number(a.picked) - Number(b.picked))
    .at(-1);
}

/** @param {Draft} draft @param {string} symbol */
export function addTile(draft, symbol, more = {}) {
  draft.rack.push({ id: ++draft.lastId, symbol, ...more });
}

/** @param {RackTile} tile */
export function takeBack(tile) {
  delete tile.laid;
  delete tile.picked;
  delete tile.offered;
}

/**
 * Follows the game's board and rack. Tiles that are still held keep their order and squares.
 * @param {Draft} draft @param {string[]} board @param {string} rack
 */
export function deal(draft, board, rack) {
  const isSpent = (/** @type {RackTile} */ { laid, offered }) => {
    const under = laid && symbolAt(board, laid);
    return offered || (under && !(laid.onBlank && isBlank(under)));
  };
  const [spent, unclaimed] = [draft.rack.filter(isSpent), [...rack]];
  // Of two equal letters, the one that was played or swapped is the one to go.
  const held = [...draft.rack.filter((tile) => !isSpent(tile)), ...spent].filter(
    ({ symbol, borrowed }) =>
      borrowed || (unclaimed.includes(symbol) && unclaimed.splice(unclaimed.indexOf(symbol), 1)),
  );
  spent.forEach(takeBack);
  draft.board = board;
  draft.rack = draft.rack.filter((tile) => held.includes(tile));
  for (const symbol of unclaimed) addTile(draft, symbol);
}

/** The star swap: the rack has one borrowed blank for each letter that lies on one. @param {Draft} draft */
export function lendBlanks(draft) {
  const owed = draft.rack.filter((tile) => tile.laid?.onBlank).length;
  const borrowed = draft.rack.filter((tile) => tile.borrowed);
  const returned = borrowed.sort((a, b) => Number(!a.laid) - Number(!b.laid)).slice(owed);
  draft.rack = draft.rack.filter((tile) => !returned.includes(tile));
  for (let held = borrowed.length; held < owed; held++) addTile(draft, BLANK, { borrowed: true });
}

/** @param {Draft} draft @param {RackTile} tile @param {number} place */
export function reorder(draft, tile, place) {
  draft.rack = draft.rack.filter((other) => other !== tile);
  draft.rack.splice(Math.max(0, place), 0, tile);
}

/** Always shows another order, if there is one. @param {Draft} draft @param {number} seed */
export function shuffle({ rack }, seed) {
  const shown = () => rack.flatMap((tile) => (tile.laid ? [] : [tile.symbol]));
  const before = shown();
  let random = seed;
  do {
    for (let last = rack.length - 1; last > 0; last--) {
      random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
      const other = Math.floor((random / 2 ** 32) * (last + 1));
      [rack[last], rack[other]] = [rack[other], rack[last]];
    }
  } while (new Set(before).size > 1 && shown().join() === before.join());
}
