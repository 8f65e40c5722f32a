// One seat's tiles as the player has arranged them: their order, and which lie on the board.
import { BLANK, isBlank } from "../board/pieces.js";
import { sameSquare, symbolAt } from "../board/squares.js";
import { recall, remember } from "../lib/memory.js";

/** @import {Placement, Square} from "../lib/types.js" */

/**
 * @typedef {object} HeldTile
 * @property {string} symbol a capital letter, or `?`
 * @property {Placement & {order: number, onBlank?: boolean}} [laid]
 * @property {boolean} [borrowed] a blank taken from the board in this turn
 * @property {boolean} [picked]
 * @property {boolean} [offered] for a swap
 */

export class Hand {
  /** @param {string} game @param {number} seat */
  constructor(game, seat) {
    this.seat = seat;
    this.key = `hand:${game}:${seat}`;
    /** @type {HeldTile[]} */
    this.tiles = recall(this.key, []);
  }

  /**
   * Follows the server's rack and board. Tiles that are still held keep their order and squares.
   * @param {string} rack @param {string[]} board
   */
  sync(rack, board) {
    const covered = (/** @type {HeldTile} */ { laid }) => {
      const under = laid && symbolAt(board, laid);
      return under && !(laid.onBlank && isBlank(under));
    };
    const unclaimed = [...rack];
    // Of two equal letters, the one that was played or swapped is the one to go.
    const isSpent = (/** @type {HeldTile} */ tile) => covered(tile) || tile.offered;
    const likelyHeldFirst = [
      ...this.tiles.filter((tile) => !isSpent(tile)),
      ...this.tiles.filter(isSpent),
    ];
    const held = likelyHeldFirst.filter(
      ({ symbol, borrowed }) =>
        borrowed || (unclaimed.includes(symbol) && unclaimed.splice(unclaimed.indexOf(symbol), 1)),
    );
    this.takeBack(held.filter(isSpent));
    this.tiles = [
      ...this.tiles.filter((tile) => held.includes(tile)),
      ...unclaimed.map((symbol) => ({ symbol })),
    ];
  }

  save() {
    remember(this.key, this.tiles);
  }

  forget() {
    remember(this.key, null);
  }

  /** The tiles on the board, in the order they were laid. */
  laidTiles() {
    return this.tiles
      .filter((tile) => tile.laid)
      .sort((a, b) => (a.laid?.order ?? 0) - (b.laid?.order ?? 0));
  }

  /** @returns {Placement[]} */
  placements() {
    return this.laidTiles().flatMap(({ laid }) =>
      laid ? [{ row: laid.row, col: laid.col, letter: laid.letter }] : [],
    );
  }

  /** @param {Square | null} square */
  tileAt(square) {
    return this.tiles.find((tile) => sameSquare(tile.laid, square));
  }

  /** A tile that is still on the rack. @param {string} symbol */
  spare(symbol) {
    return this.tiles.find((tile) => tile.symbol === symbol && !tile.laid);
  }

  /** @param {HeldTile} tile @param {Square} square @param {string} letter what a blank stands for */
  lay(tile, { row, col }, letter, onBlank = false) {
    const displaced = this.tileAt({ row, col });
    if (displaced) delete displaced.laid;
    const order = (this.laidTiles().at(-1)?.laid?.order ?? 0) + 1;
    tile.laid = {
      row,
      col,
      order,
      onBlank,
      letter: tile.symbol === BLANK ? letter.toLowerCase() : tile.symbol,
    };
    for (const each of this.tiles) delete each.picked;
  }

  /** @param {HeldTile[]} tiles */
  takeBack(tiles = this.tiles) {
    for (const tile of tiles) {
      delete tile.laid;
      delete tile.picked;
      delete tile.offered;
    }
  }

  /** @param {HeldTile[]} tiles */
  offer(tiles) {
    for (const tile of tiles) tile.offered = true;
  }

  /** @param {HeldTile} tile @param {number} place */
  move(tile, place) {
    this.tiles = this.tiles.filter((other) => other !== tile);
    this.tiles.splice(Math.max(0, place), 0, tile);
  }

  /** Always shows another order, if there is one. */
  shuffle() {
    const onRack = () => this.tiles.flatMap((tile) => (tile.laid ? [] : [tile.symbol]));
    const before = onRack();
    do this.#permute();
    while (new Set(before).size > 1 && onRack().join() === before.join());
  }

  #permute() {
    for (let last = this.tiles.length - 1; last > 0; last--) {
      const other = Math.floor(Math.random() * (last + 1));
      [this.tiles[last], this.tiles[other]] = [this.tiles[other], this.tiles[last]];
    }
  }
}
