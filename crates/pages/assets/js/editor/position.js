// A position as plain data, and the changes to it. Each gives a new position.
import { EMPTY, symbolAt, withTiles } from "../draft/squares.js";
import { BLANK, isBlank, tileFor } from "../draft/tiles.js";

/** @import {LaidTile, Rules, Square} from "#api" */

/** @typedef {{preset: string, board: string[], rack: string, scores?: number[]}} Position */

/** @param {Position} position */
export function toCgp({ board, rack, scores = [0, 0] }) {
  const rows = board.map((row) => row.replace(/\.+/g, (run) => String(run.length)));
  return `${rows.join("/")} ${rack}/ ${scores.join("/")} 0`;
}

/** @param {Position} position */
export function tileCount({ board, rack }) {
  return [...board.join(""), ...rack].filter((symbol) => symbol !== EMPTY).length;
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

/** The position once `tiles` have gone from the rack to the board. @param {Position} position @param {LaidTile[]} tiles */
export function played(position, tiles) {
  const taken = tiles.filter((tile) => symbolAt(position.board, tile));
  let rack = position.rack + BLANK.repeat(taken.length);
  for (const { letter } of tiles) rack = rack.replace(isBlank(letter) ? BLANK : letter, "");
  return { ...position, board: withTiles(position.board, tiles), rack };
}
