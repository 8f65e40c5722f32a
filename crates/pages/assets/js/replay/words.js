// Words that tell their meaning when tapped, on the board and in text.
import { wordsAt } from "../draft/squares.js";
import { element } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";

/** @import {WordView} from "#api" */
/** @import {Grid} from "../board/grid.js" */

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

/** @param {Grid} view @param {() => {words: WordView[]}[]} shown the plays that it draws now */
export function explainWords(view, shown) {
  view.root.addEventListener("click", ({ target }) => {
    const square = view.squareAt(target);
    if (square) showMeaning(wordsAt(shown(), square));
  });
}
