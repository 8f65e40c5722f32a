// The star swap: a real letter laid on a blank lends the player that blank.
import { BLANK, isBlank } from "../board/pieces.js";
import { symbolAt } from "../board/squares.js";

/** @import {Square} from "../lib/types.js" */
/** @import {Desk} from "./desk.js" */
/** @import {Hand} from "./hand.js" */

/** The letter that would take a blank from `square`, if any would. @param {Desk} desk @param {Square} square */
export function ransom({ rules, state }, square) {
  const symbol = symbolAt(state.board, square);
  return rules.switches.blank_swap && symbol && isBlank(symbol) ? symbol.toUpperCase() : null;
}

/** Gives `hand` one borrowed blank for each of its letters that lies on one. @param {Hand} hand */
export function settleStars(hand) {
  const owed = hand.tiles.filter((tile) => tile.laid?.onBlank).length;
  const borrowed = hand.tiles.filter((tile) => tile.borrowed);
  const laidFirst = borrowed.sort((a, b) => Number(!a.laid) - Number(!b.laid));
  const returned = laidFirst.slice(owed);
  hand.tiles = hand.tiles.filter((tile) => !returned.includes(tile));
  for (let held = borrowed.length; held < owed; held++)
    hand.tiles.push({ symbol: BLANK, borrowed: true });
}
