// Words that tell their meaning when tapped, on the board and in text.
import { step, symbolAt } from "../board/squares.js";
import { element } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";

/** @import {BoardView} from "../board/board.js" */
/** @import {Direction, Square} from "../lib/types.js" */

/** @type {Direction[]} */
const DIRECTIONS = ["across", "down"];

/** @param {string} word */
export function wordButton(word) {
  const button = element("button", { class: "replay-word", type: "button" }, word);
  button.addEventListener("click", () => showMeaning([word]));
  return button;
}

/** `words` as buttons, with commas between. @param {string[]} words */
export function wordButtons(words) {
  return words.flatMap((word, index) => [index > 0 && ", ", wordButton(word)]);
}

/** @param {BoardView} view @param {() => string[]} shown the tiles that it draws now */
export function explainWords(view, shown) {
  const explainAt = (/** @type {Event} */ { target }) => {
    const square = view.squareAt(target);
    const words = square ? DIRECTIONS.map((way) => runThrough(shown(), square, way)) : [];
    const long = words.filter((word) => [...word].length > 1);
    if (long.length > 0) showMeaning(long);
  };
  view.root.addEventListener("click", explainAt);
}

/** @param {string[]} board @param {Square} square @param {Direction} direction */
function runThrough(board, square, direction) {
  if (!symbolAt(board, square)) return "";
  let [at, word] = [square, ""];
  while (symbolAt(board, step(at, direction, -1))) at = step(at, direction, -1);
  for (; symbolAt(board, at); at = step(at, direction)) word += symbolAt(board, at);
  return word.toUpperCase();
}
