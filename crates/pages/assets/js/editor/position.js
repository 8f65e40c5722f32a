// A position as plain data, and the changes to it. Each gives a new position.
import { BLANK, blankLetter, isBlank } from "../board/pieces.js";
import { symbolAt } from "../board/squares.js";

/** @import {Placement, Rules, Square} from "../lib/types.js" */
/** @typedef {{preset: string, board: string[], rack: string}} Position */

export const EMPTY = ".";

/** @param {Position} position */
export function toCgp({ board, rack }) {
  const rows = board.map((row) => row.replace(/\.+/g, (run) => String(run.length)));
  return `${rows.join("/")} ${rack}/ 0/0 0`;
}

/** @param {Position} position */
export function tileCount({ board, rack }) {
  return [...board.join(""), ...rack].filter((symbol) => symbol !== EMPTY).length;
}

/** The tile that shows `symbol` under `rules`, if any: Е for Ё. @param {Rules} rules @param {string} symbol */
export function tileFor(rules, symbol) {
  if (isBlank(symbol) && rules.blanks === 0) return undefined;
  if (symbol === BLANK) return symbol;
  const exists = (/** @type {string} */ own) => rules.tiles.some((tile) => tile.letter === own);
  const letter = exists(symbol) ? symbol : blankLetter(rules, symbol.toUpperCase());
  if (!exists(letter)) return undefined;
  return isBlank(symbol) ? letter.toLowerCase() : letter;
}

/** As much of `position` as `rules` have squares and tiles for. @param {Position} position @param {Rules} rules */
export function fitted(position, rules) {
  const onBoard = (/** @type {Square} */ square) => {
    const symbol = symbolAt(position.board, square) ?? EMPTY;
    return tileFor(rules, symbol) ?? tileFor(rules, symbol.toUpperCase()) ?? EMPTY;
  };
  const board = rules.board.map((line, row) =>
    [...line].map((_, col) => onBoard({ row, col })).join(""),
  );
  const rack = [...position.rack].flatMap((symbol) => tileFor(rules, symbol) ?? []);
  return { ...position, board, rack: rack.slice(0, rules.rack).join("") };
}

/** @param {Position} position @param {Square} square @param {string} symbol @returns {Position} */
export function withSymbol(position, { row, col }, symbol) {
  const board = position.board.map((line, at) =>
    at === row ? [...line].map((own, place) => (place === col ? symbol : own)).join("") : line,
  );
  return { ...position, board };
}

/** The position once `tiles` have gone from the rack to the board. @param {Position} position @param {Placement[]} tiles */
export function played(position, tiles) {
  const taken = tiles.filter((tile) => symbolAt(position.board, tile));
  let after = { ...position, rack: position.rack + BLANK.repeat(taken.length) };
  for (const tile of tiles) {
    const rack = after.rack.replace(isBlank(tile.letter) ? BLANK : tile.letter, "");
    after = { ...withSymbol(after, tile, tile.letter), rack };
  }
  return after;
}
