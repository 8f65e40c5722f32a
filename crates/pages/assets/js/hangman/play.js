// Playing a round, wherever it came from: its letters, keys, clue and hints.
import { api } from "../lib/api.js";
import { byId, closest, showText } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";
import { t } from "../lib/messages.js";
import { copyResult, showEnding } from "./ending.js";
import { inTurn } from "./player.js";
import { openRemarks } from "./remarks.js";
import { announce, offersClue, showRound } from "./round.js";

/** @import {RoundView} from "#api" */

/**
 * What surrounds a round.
 * @typedef {object} Setting
 * @property {string} token whose round it is
 * @property {string} caption the line above the word
 * @property {(round: RoundView) => {next: string | null, note?: string}} ending the big button's label, and what follows the verdict
 * @property {() => unknown} onNext if it fails, the finished round stays
 * @property {(round: RoundView) => void} [onChange]
 * @property {() => Promise<string>} [cheer] what follows a win's verdict
 * @property {{label: string, act: () => unknown}} [aside] a button beside the hint's
 */

const SETTLING_MS = 700;
const anyLetter = byId("any-letter", HTMLInputElement);

/** @type {{round: RoundView, setting: Setting} | null} */
let current = null;

/** Buttons take the letters' place when a round ends, and one tap too many would skip the answer. */
function settle() {
  byId("round").classList.add("settling");
  setTimeout(() => byId("round").classList.remove("settling"), SETTLING_MS);
}

/** @param {RoundView} round @param {Setting} setting @param {string} news */
function show(round, setting, news) {
  const before = current?.round.id === round.id ? current.round : null;
  const focused = document.activeElement;
  const takesFocus = focused === document.body || byId("round").contains(focused);
  current = { round, setting };
  showText("about", setting.caption);
  showText("aside", setting.aside?.label);
  showRound(round, before, news);
  if (!round.word) return;
  if (before && !before.word) settle();
  showEnding(round, setting);
  if (takesFocus) byId("next").focus({ preventScroll: true });
}

/** @param {RoundView} round @param {Setting} setting */
export function playRound(round, setting) {
  show(round, setting, t("hangman-choose"));
}

export function hideRound() {
  current = null;
  byId("round").hidden = true;
}

/** @param {RoundView} round @param {Setting} setting @param {string} news */
function advance(round, setting, news) {
  show(round, setting, news);
  setting.onChange?.(round);
}

/** @param {string} letter */
async function guess(letter) {
  if (!current || current.round.word) return;
  const { round: before, setting } = current;
  if (before.alphabet.length > 0 && !before.alphabet.some((key) => key.letter === letter))
    return announce("notice", t("hangman-other-alphabet"));
  const after = await api.guess({ id: before.id, body: { letter }, token: setting.token });
  const outcome =
    after.steps === before.steps ? "repeated" : after.misses > before.misses ? "miss" : "hit";
  advance(after, setting, t(`hangman-${outcome}`, { letter }));
}

/** @param {RoundView} seen the round as it was at the click, so a repeat buys nothing more */
async function help(seen) {
  if (seen.id !== current?.round.id) return;
  const { setting } = current;
  const asked = { id: seen.id, token: setting.token };
  if (offersClue(seen)) {
    const round = await api.openClue(asked);
    advance(round, setting, round.clue ?? "");
  } else if (seen.can_hint) {
    const round = await api.revealLetter({ ...asked, body: { steps: seen.steps } });
    advance(round, setting, t("hangman-hinted"));
  }
}

/** @param {string} id @param {(round: RoundView, setting: Setting) => unknown} act */
function onClick(id, act) {
  byId(id).addEventListener("click", () => current && act(current.round, current.setting));
}

addEventListener("keydown", (event) => {
  const isBusy =
    closest(event.target, "input[type=text]") || document.querySelector("dialog[open]");
  if (!current || isBusy || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (!/^\p{L}$/u.test(event.key)) return;
  event.preventDefault();
  inTurn(() => guess(event.key.toUpperCase()));
});
byId("letters").addEventListener("click", ({ target }) => {
  const letter = closest(target, "[data-key]")?.dataset.key;
  if (letter) inTurn(() => guess(letter));
});
anyLetter.addEventListener("input", () => {
  const letter = anyLetter.value.toUpperCase();
  anyLetter.value = "";
  inTurn(() => guess(letter));
});
onClick("hint", (seen) => inTurn(() => help(seen)));
onClick("aside", (_, { aside }) => inTurn(() => aside?.act()));
onClick("next", (seen, { onNext }) => inTurn(() => seen.id === current?.round.id && onNext()));
onClick("copy", copyResult);
onClick("meaning", ({ word }) => word && showMeaning([word]));
onClick("open-remarks", ({ id }, { token }) => openRemarks(id, token));
