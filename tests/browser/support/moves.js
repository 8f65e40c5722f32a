// Thinks of words to lay, from the built-in list.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** Each word with its frequency, the commonest first. */
export const ROWS = readFileSync(join(ROOT, "crates/lexicon/data/ru.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"))
  .sort((a, b) => b[1] - a[1]);
export const WORDS = ROWS.map(([word]) => word);

/** @param {string} rack @param {string[]} letters */
function lacking(rack, letters) {
  const left = [...rack];
  return letters.filter(
    (letter) => !(left.includes(letter) && left.splice(left.indexOf(letter), 1)),
  );
}

/**
 * Words that start at the centre of an empty board, or cross one tile. Some break other rules.
 * @param {string[]} board @param {string} rack
 */
export function* candidateMoves(board, rack) {
  const old = board.flatMap((line, row) =>
    [...line].flatMap((letter, col) => (letter === "." ? [] : [{ row, col, letter }])),
  );
  const middle = Math.floor(board.length / 2);
  for (const word of WORDS) {
    if (word.length < 3 || lacking(rack, [...word]).length > 1) continue;
    const starts =
      old.length === 0
        ? [{ row: middle, col: middle, direction: "across" }]
        : old.flatMap((tile) => crossings(word, tile));
    for (const start of starts) {
      const squares = [...word].map((letter, index) => ({
        row: start.row + (start.direction === "down" ? index : 0),
        col: start.col + (start.direction === "across" ? index : 0),
        letter,
      }));
      if (!squares.every(({ row, col, letter }) => [".", letter].includes(board[row]?.[col])))
        continue;
      const tiles = squares.filter(({ row, col }) => board[row][col] === ".");
      if (
        lacking(
          rack,
          tiles.map(({ letter }) => letter),
        ).length === 0
      )
        yield { word, start, tiles };
    }
  }
}

function crossings(word, { row, col, letter }) {
  const index = word.indexOf(letter);
  if (index < 0) return [];
  return [
    { row, col: col - index, direction: "across" },
    { row: row - index, col, direction: "down" },
  ];
}
