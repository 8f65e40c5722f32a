// Words beside their clues, as the rows of a `dl.glossary`.
import { element } from "../lib/dom.js";

/** @param {{word: string, clue?: string | null}} entry @param {Node} [mark] */
export function glossaryRow({ word, clue }, mark) {
  return element("div", {}, element("dt", {}, mark, word), element("dd", {}, clue));
}
