// Showing a round.
import { byId, element, fill, refill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { MAX_MISSES, showScene } from "./scene.js";

/** @import {LetterView, RoundView} from "#api" */

/** @param {RoundView} round */
function showWord({ pattern, word }) {
  const shown = word ? [...word] : pattern;
  const place = (/** @type {string | null} */ letter, /** @type {number} */ index) =>
    element("span", { class: pattern[index] ? "" : "unguessed" }, letter);
  fill(byId("word"), ...shown.map(place));
  byId("word").style.setProperty("--length", `${shown.length}`);
  const letters = shown.map((letter) => letter ?? t("hangman-hidden")).join(", ");
  byId("word").setAttribute("aria-label", t("hangman-word", { count: shown.length, letters }));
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

/** @param {RoundView} round */
function showResult({ date, misses }) {
  byId("share").hidden = !date;
  if (!date) return;
  const [year, month, day] = date.split("-");
  const hearts = "❤️".repeat(MAX_MISSES - misses) + "🖤".repeat(misses);
  showText("result", t("hangman-share", { year, month, day, hearts }));
  showText("copy", t("link-copy"));
}

/** Whether `round` is the last of a class's list. @param {RoundView} round */
export function endsList({ progress }) {
  return progress !== null && progress[1] > 1 && progress[0] === progress[1];
}

/** @param {RoundView} round @param {string} news what the last step brought */
export function showRound(round, news) {
  const { word, status } = round;
  const hadFocus = byId("round").contains(document.activeElement);
  byId("round").hidden = false;
  showScene(round);
  showWord(round);
  refill(byId("letters"), ...round.alphabet.map(letterButton));
  byId("letters").hidden = byId("hint").hidden = word !== null;
  byId("any-letter").hidden = word !== null || round.alphabet.length > 0;
  byId("hint").setAttribute("aria-disabled", `${!round.can_hint}`);
  byId("ending").hidden = word === null;
  byId("news").dataset.status = status;
  if (word === null) {
    const spoken = ` ${byId("word").getAttribute("aria-label")}. ${byId("misses").textContent}`;
    return fill(byId("news"), news, element("span", { class: "unseen" }, spoken));
  }
  fill(
    byId("news"),
    t(`hangman-${status}`, { word }),
    endsList(round) && ` ${t("hangman-list-done")}`,
  );
  showResult(round);
  if (hadFocus || document.activeElement === document.body) byId("next").focus();
}

/** The clipboard's own API is missing on a home network's plain HTTP. */
export function copyResult() {
  getSelection()?.selectAllChildren(byId("result"));
  if (document.execCommand("copy")) showText("copy", t("link-copied"));
}
