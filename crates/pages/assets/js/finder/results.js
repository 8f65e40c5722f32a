// What the finder found: a verdict, or a list of words.
import { byId, element, fill, showText } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";
import { t } from "../lib/messages.js";

/** @import {FoundWord, FoundWords} from "#api" */
/** @import {Query} from "./query.js" */

/** @param {string} tone @param {string} headline @param {(string | false)[]} hints */
function summarize(tone, headline, ...hints) {
  const hint = hints.filter(Boolean).join(" ");
  byId("summary").dataset.tone = tone;
  fill(
    byId("summary"),
    headline && element("b", {}, headline),
    hint && element("p", { class: "hint" }, hint),
  );
}

/** @param {FoundWord} found */
function chip({ word, common }) {
  const rarity = !common && { class: "rare", "aria-label": t("finder-rare-word", { word }) };
  const button = element("button", { type: "button", ...rarity }, word);
  button.addEventListener("click", () => showMeaning([word]));
  return element("li", {}, button);
}

/** @param {FoundWord[]} found @param {boolean} byLength */
function shelves(found, byLength) {
  /** @type {Map<number, FoundWord[]>} */
  const groups = new Map();
  for (const entry of found) {
    const length = byLength ? [...entry.word].length : 0;
    if (!groups.get(length)?.push(entry)) groups.set(length, [entry]);
  }
  return [...groups].flatMap(([count, group]) => [
    byLength && element("h2", {}, t("finder-letters", { count })),
    element("ul", {}, ...group.map(chip)),
  ]);
}

/** @param {FoundWords} answer @param {Query} asked */
export function showAnswer({ found, total, next, plain_word, words }, asked) {
  const word = !asked.rack && !asked.anagram && plain_word;
  const isRare = (/** @type {FoundWord} */ entry) => !entry.common;
  if (word && total === 0) summarize("bad", t("finder-no", { word }), t("finder-no-hint"));
  else if (word)
    summarize("good", t("finder-yes"), found.every(isRare) && t("finder-rare"), t("finder-tap"));
  else if (total === 0) summarize("", t("finder-none"), t("finder-none-hint"));
  else {
    const marks = found.some(isRare) && t("finder-rare-marked");
    summarize("", t("finder-total", { count: total }), t("finder-tap"), marks);
  }
  fill(byId("found"), ...shelves(found, Boolean(asked.rack)));
  byId("more").hidden = next === null;
  showText("source", [words.name, words.warning].filter(Boolean).join(". "));
}

/** Takes the results away. @param {string} trouble why, if something went wrong */
export function showNothing(trouble = "") {
  summarize(trouble && "bad", "", trouble);
  fill(byId("found"));
  byId("more").hidden = true;
  showText("source", "");
}
