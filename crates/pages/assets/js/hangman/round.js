// Showing a round: its scene, its word and its letters.
import { byId, element, fill, refill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { showScene } from "./scene.js";

/** @import {LetterView, RoundView} from "#api" */
/** @import {Child} from "../lib/dom.js" */

/** @param {RoundView} round @param {RoundView | null} before */
function showWord({ pattern, word }, before) {
  const shown = word ? [...word] : pattern;
  /** A phrase breaks between its words. @type {HTMLElement[][]} */
  const words = [[]];
  for (const [place, letter] of shown.entries()) {
    const isSign = letter !== null && !/\p{L}/u.test(letter);
    const isFresh = before?.pattern[place] === null;
    const kind = isSign ? "mark" : !pattern[place] ? "unguessed" : isFresh && "fresh";
    if (letter === " ") words.push([]);
    else words.at(-1)?.push(element("span", { class: kind }, letter));
  }
  fill(byId("word"), ...words.map((letters) => element("span", {}, ...letters)));
  // A long phrase is set smaller too, so that it takes few lines.
  const length = Math.max(shown.length / 2, ...words.map((letters) => letters.length));
  byId("word").style.setProperty("--length", `${length}`);
  const spoken = shown.map((it) => (it === " " ? t("hangman-space") : (it ?? t("hangman-hidden"))));
  const count = shown.filter((it) => it === null || /\p{L}/u.test(it)).length;
  byId("word").setAttribute("aria-label", t("hangman-word", { count, letters: spoken.join(", ") }));
}

/** @param {LetterView} key */
function letterButton({ letter, mark }) {
  const isTried = mark !== "untried";
  const attributes = {
    type: "button",
    class: `button ${mark}`,
    "data-key": letter,
    // Not `disabled`, which would take the keyboard's focus away.
    "aria-disabled": isTried && "true",
    "aria-label": isTried && t("hangman-letter-marked", { letter, mark }),
  };
  return element("button", attributes, letter);
}

/** The clue comes before any letter does. @param {RoundView} round */
export const offersClue = (round) => round.has_clue && round.clue === null;

/**
 * Tells a screen reader, and unless the tone is `quiet` shows it in the caption's place.
 * @param {"quiet" | "notice" | "won" | "lost"} tone @param {Child[]} parts
 */
export function announce(tone, ...parts) {
  byId("news").dataset.tone = tone;
  byId("news").classList.toggle("unseen", tone === "quiet");
  fill(byId("news"), ...parts);
}

/** @param {RoundView} round @param {RoundView | null} before the same round a step ago @param {string} news */
export function showRound(round, before, news) {
  const isOver = round.word !== null;
  byId("round").hidden = false;
  byId("round").classList.toggle("over", isOver);
  byId("ending").hidden = !isOver;
  showScene(round, before, round.scene);
  byId("misses").classList.toggle("with-letters", round.alphabet.length === 0);
  showWord(round, before);
  refill(byId("letters"), ...round.alphabet.map(letterButton));
  byId("any-letter").hidden = round.alphabet.length > 0;
  if (isOver) return;
  showText("clue", round.clue);
  showText("hint-label", t(offersClue(round) ? "hangman-clue" : "hangman-hint"));
  byId("hint").setAttribute("aria-disabled", `${!offersClue(round) && !round.can_hint}`);
  const spoken = `${byId("word").getAttribute("aria-label")}. ${byId("misses").textContent}`;
  announce("quiet", `${news} ${spoken}`);
}
