/**
 * Shows what some words mean: one, or those that cross at a square.
 * @param {string[]} words
 */
export function showMeaning(words) {
  window.open(`https://ru.wiktionary.org/wiki/${encodeURIComponent(words[0].toLowerCase())}`);
}
