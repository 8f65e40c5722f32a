// What the symbols of tiles stand for.

/** @import {Rules} from "#api" */

export const BLANK = "?";

/** Whether `symbol` is a blank: `?` on a rack, or a lower-case letter on the board. @param {string} symbol */
export function isBlank(symbol) {
  return symbol === BLANK || symbol !== symbol.toUpperCase();
}

/** Every letter that some tile can stand for. @param {Rules} rules */
export function typableLetters(rules) {
  return rules.tiles.flatMap((tile) => [tile.letter, ...(tile.stands_for ?? "")]);
}

/** What a blank is laid as for `letter`: Е for Ё. @param {Rules} rules @param {string} letter */
export function blankLetter(rules, letter) {
  return rules.tiles.find((tile) => tile.stands_for?.includes(letter))?.letter ?? letter;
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
