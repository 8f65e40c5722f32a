// The geometry of a board.

/** @import {Direction, LaidTile, Square, WordView} from "#api" */

export const EMPTY = ".";

/** @param {Square | null | undefined} a @param {Square | null | undefined} b */
export function sameSquare(a, b) {
  return Boolean(a && b && a.row === b.row && a.col === b.col);
}

/** @param {Square} square @param {Direction} direction @returns {Square} */
export function step({ row, col }, direction, steps = 1) {
  return direction === "across" ? { row, col: col + steps } : { row: row + steps, col };
}

/** @param {WordView} word */
export function squaresOf(word) {
  return [...word.word].map((_, index) => step(word, word.direction, index));
}

/** @param {number} col */
export function columnName(col) {
  return String.fromCharCode("A".charCodeAt(0) + col);
}

/** As players write it: H8. @param {Square} square */
export function squareName({ row, col }) {
  return `${columnName(col)}${row + 1}`;
}

/** The tile on a square of `board`, if any. @param {string[]} board @param {Square} square */
export function symbolAt(board, { row, col }) {
  const symbol = [...(board[row] ?? "")][col];
  return symbol === EMPTY ? undefined : symbol;
}

/** @param {string[]} board @param {Square} square */
export function isOn(board, { row, col }) {
  return Math.min(row, col) >= 0 && Math.max(row, col) < board.length;
}

/** @param {string[]} board @param {LaidTile[]} tiles */
export function withTiles(board, tiles) {
  const rows = board.map((row) => [...row]);
  for (const { row, col, letter } of tiles) rows[row][col] = letter;
  return rows.map((row) => row.join(""));
}

/** @param {string[]} board @returns {Square} */
export function centre(board) {
  const middle = Math.floor(board.length / 2);
  return { row: middle, col: middle };
}

/**
 * The words that cross at `square`. A word that was extended since gives way to the longer one.
 * @param {{words: WordView[]}[]} turns @param {Square} square
 */
export function wordsAt(turns, square) {
  const through = turns
    .flatMap(({ words }) => words)
    .filter((word) => squaresOf(word).some((each) => sameSquare(each, square)));
  return ["across", "down"].flatMap(
    (way) => through.findLast(({ direction }) => direction === way)?.word ?? [],
  );
}
