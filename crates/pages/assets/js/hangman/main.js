// The page on which a person guesses. The address's fragment names the mode.
import { api } from "../lib/api.js";
import { today } from "../lib/dates.js";
import { ask, byId, closest, showText } from "../lib/dom.js";
import { newKey, ownKey } from "../lib/key.js";
import { showMeaning } from "../lib/meaning.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { Refusal } from "../lib/refusal.js";
import { LinkCard } from "../lobby/link-card.js";
import { openRemarks, openStatistics } from "./figures.js";
import { inTurn } from "./player.js";
import { copyResult, endsList, showRound } from "./round.js";
import { listenToGentle } from "./scene.js";

/** @import {Level, NewRound, RoundView} from "#api" */

const OWN_MODES = /** @type {const} */ (["random", "daily", "evil", "friend"]);
const SETTLING_MS = 700;
const level = byId("level", HTMLSelectElement);
const friendWord = byId("friend-word", HTMLInputElement);
const anyLetter = byId("any-letter", HTMLInputElement);
const linkCard = new LinkCard(byId("link-dialog"));

/** @type {RoundView | null} */
let round = null;
/** @type {NewRound["mode"]} */
let mode = "random";
let [list, token] = ["", ownKey];

/** Buttons take the letters' place when a round ends, and one tap too many would skip the answer. */
function settle() {
  const page = byId("round").closest("main");
  page?.classList.add("settling");
  setTimeout(() => page?.classList.remove("settling"), SETTLING_MS);
}

/** @param {RoundView} next @param {string} news */
function receive(next, news) {
  if (next.word && next.id === round?.id && !round.word) settle();
  round = next;
  const [number, length] = next.progress ?? [1, 1];
  const about = mode === "evil" ? "hangman-about-evil" : `hangman-mode-${list ? "friend" : mode}`;
  showText("about", length > 1 ? t("hangman-progress", { number, length }) : t(about));
  level.hidden = mode !== "random";
  const leavesMode = mode === "daily" || (list !== "" && length === 1);
  showText(
    "next",
    t(endsList(next) ? "hangman-next-pupil" : leavesMode ? "hangman-play-on" : "hangman-next"),
  );
  byId("friend").hidden = true;
  showRound(next, news);
  if (!list) remember("hangman-unfinished", next.word ? null : mode);
}

/** @param {string} [word] a friend's secret */
async function begin(word) {
  const chosen = /** @type {Level | ""} */ (level.value);
  const body = { mode, list, word, level: chosen || null, date: today() };
  token = list ? recall(`hangman-pupil:${list}`, ownKey) : ownKey;
  try {
    receive(await api.beginRound({ body, token }), t("hangman-choose"));
  } catch (error) {
    round = null;
    byId("round").hidden = true;
    if (!(error instanceof Refusal && error.code === "no_such_round")) throw error;
    byId("friend").hidden = false;
    friendWord.focus();
  }
}

/** The list that a link names, or carries inside it. @param {URLSearchParams} link */
async function listIn(link) {
  const words = link.get("words");
  byId("stays").hidden = true;
  if (words === null) return link.get("list") ?? "";
  // A damaged link must not leave another word on the screen.
  round = null;
  byId("round").hidden = byId("friend").hidden = true;
  const { id } = await api.unpackList({ body: { words }, token: ownKey });
  byId("stays").hidden = false;
  return id;
}

async function enterMode() {
  const named = location.hash.slice(1) || recall("hangman-unfinished", "random");
  list = await listIn(new URLSearchParams(named));
  mode = list ? "shared" : (OWN_MODES.find((own) => own === named) ?? "random");
  for (const link of byId("modes").querySelectorAll("a"))
    link.ariaCurrent = link.hash === `#${mode}` ? "page" : null;
  byId("friend").hidden = true;
  // Or Enter after the round would follow the link again.
  closest(document.activeElement, "#modes a")?.blur();
  scrollTo(0, 0);
  return begin();
}

function goOn() {
  if (!round?.word) return;
  // The next pupil at this computer is another player.
  if (endsList(round)) remember(`hangman-pupil:${list}`, newKey());
  else if (mode === "daily" || round.progress?.[1] === 1) return location.assign("#random");
  return begin();
}

/** @param {string} letter */
async function guess(letter) {
  const before = round;
  if (!before || before.word) return;
  if (before.alphabet.length > 0 && !before.alphabet.some((key) => key.letter === letter))
    return showRound(before, t("hangman-other-alphabet"));
  const after = await api.guess({ id: before.id, body: { letter }, token });
  const outcome =
    after.steps === before.steps ? "repeated" : after.misses > before.misses ? "miss" : "hit";
  receive(after, t(`hangman-${outcome}`, { letter }));
}

/** @param {RoundView | null} seen the round as it was at the click, so a repeat buys no second letter */
async function hint(seen) {
  if (!seen?.can_hint || seen.id !== round?.id) return;
  const body = { steps: seen.steps };
  receive(await api.revealLetter({ id: seen.id, body, token }), t("hangman-hinted"));
}

/** @param {boolean} isForLink */
async function setFriendWord(isForLink) {
  // A refused word cannot be seen, so typing replaces it.
  friendWord.focus();
  friendWord.select();
  if (isForLink) {
    const { id } = await api.createList({ token: ownKey, body: { words: [friendWord.value] } });
    ask("link-dialog");
    await linkCard.show(() => api.list({ id, token: ownKey }));
  } else await begin(friendWord.value);
  friendWord.value = "";
}

addEventListener("keydown", (event) => {
  const isBusy =
    closest(event.target, "input[type=text]") || document.querySelector("dialog[open]");
  if (isBusy || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (!/^\p{L}$/u.test(event.key)) return;
  // A focused list of levels would jump to the one with this letter.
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
byId("friend").addEventListener("submit", (event) => {
  event.preventDefault();
  inTurn(() => friendWord.value && setFriendWord(event.submitter?.id === "friend-link"));
});
level.value = recall("hangman-level", "");
level.addEventListener("change", () => {
  remember("hangman-level", level.value);
  inTurn(begin);
});
byId("hint").addEventListener("click", () => {
  const seen = round;
  inTurn(() => hint(seen));
});
byId("next").addEventListener("click", () => inTurn(goOn));
byId("copy").addEventListener("click", copyResult);
byId("meaning").addEventListener("click", () => round?.word && showMeaning([round.word]));
byId("open-remarks").addEventListener("click", () => round && openRemarks(round.id, token));
byId("open-statistics").addEventListener("click", openStatistics);
listenToGentle(byId("gentle", HTMLInputElement));
addEventListener("hashchange", () => inTurn(enterMode));
inTurn(enterMode);
