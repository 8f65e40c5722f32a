// The page on which a pupil gives a name and goes through a class's list.

import { listIn } from "../hangman/link.js";
import { hideRound, playRound } from "../hangman/play.js";
import { inTurn, retrying } from "../hangman/player.js";
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { byId, element, fill, showText } from "../lib/dom.js";
import { forgetJoined, rememberJoined } from "../lib/joined-lists.js";
import { newKey, ownKey } from "../lib/key.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { Refusal } from "../lib/refusal.js";
import { glossaryRow } from "./glossary.js";

/** @import {ClassCover, LearntWord, LessonWord} from "#api" */

const name = byId("name", HTMLInputElement);
/** The list, and the key of the pupil who is at this device. */
const pupil = { id: "", token: ownKey };
const keyName = () => `hangman-pupil:${pupil.id}`;

/** @param {"enrol" | "round" | "summary" | null} part */
function showOnly(part) {
  if (part !== "round") hideRound();
  for (const other of ["enrol", "summary"]) byId(other).hidden = other !== part;
  byId("who").hidden = part === "enrol" || part === null;
}

function askName(mayCancel = false) {
  byId("stay").hidden = !mayCancel;
  showOnly("enrol");
  name.focus();
}

/** @param {LessonWord} word */
function showWord({ round, progress: [number, length], is_repeated, may_return, is_last }) {
  showOnly("round");
  playRound(round, {
    token: pupil.token,
    caption: is_repeated ? t("pupil-repeated") : t("pupil-progress", { number, length }),
    ending: ({ status }) => {
      const returns = status === "lost" && may_return;
      const next = t(is_last && !returns ? "pupil-finish" : "pupil-next");
      return { next, note: returns ? t("pupil-returns") : undefined };
    },
    onNext: () => goOn(),
  });
}

/** @param {LearntWord[]} words */
function showSummary(words) {
  const row = (/** @type {LearntWord} */ word) => {
    const outcome = word.at_once ? "won" : "lost";
    const mark = {
      class: `attempt ${outcome}`,
      role: "img",
      "aria-label": t("pupil-learnt", { outcome }),
    };
    return glossaryRow(word, element("span", mark));
  };
  const won = words.filter((word) => word.at_once).length;
  showText("score", t("pupil-score", { won, length: words.length }));
  fill(byId("learnt"), ...words.map(row));
  showOnly("summary");
  byId("through").focus();
}

async function goOn(replay = false) {
  try {
    const { word, summary } = await api.nextWord({ ...pupil, body: { replay } });
    if (word) showWord(word);
    else showSummary(summary ?? []);
  } catch (error) {
    // The teacher has removed them, or they have gone on at another device.
    if (!(error instanceof Refusal && error.code === "no_such_player")) throw error;
    askName();
  }
}

/** @param {ClassCover} cover */
async function enter({ title, length, name: given }) {
  rememberJoined({ id: pupil.id, title });
  for (const id of ["title", "list-title"]) showText(id, title);
  showText("list-length", t("class-length", { count: length }));
  showText("pupil-name", given);
  if (given) await goOn();
  else askName();
}

/** @param {string} token @param {boolean} returning */
async function enrolAs(token, returning) {
  const cover = await api.enrol({ id: pupil.id, token, body: { name: name.value, returning } });
  pupil.token = token;
  remember(keyName(), token);
  await enter(cover);
}

async function enrol() {
  if (byId("enrol").hidden) return;
  try {
    await enrolAs(pupil.token, false);
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "name_taken")) throw error;
    const isTheirs = await confirmed({
      title: t("pupil-namesake-title"),
      text: t("pupil-namesake-text", { name: name.value.trim() }),
      yes: t("pupil-namesake-yes"),
      no: t("pupil-namesake-no"),
    });
    // Under a key that has no rounds of its own.
    if (isTheirs) await enrolAs(newKey(), true);
    else name.focus();
  }
}

async function open() {
  showOnly(null);
  pupil.id = await listIn(new URLSearchParams(location.hash.slice(1)));
  pupil.token = recall(keyName(), ownKey);
  const cover = await api.classCover(pupil).catch((error) => {
    if (error instanceof Refusal && error.code === "no_such_list") forgetJoined(pupil.id);
    throw error;
  });
  await enter(cover);
}

byId("enrol").addEventListener("submit", (event) => {
  event.preventDefault();
  inTurn(enrol);
});
byId("replay").addEventListener("click", () => inTurn(() => goOn(true)));
// The former key stays remembered until a name is given, so a stray tap can be undone.
byId("another").addEventListener("click", () =>
  inTurn(() => {
    [pupil.token, name.value] = [newKey(), ""];
    askName(true);
  }),
);
byId("stay").addEventListener("click", () => retrying(open));
addEventListener("hashchange", () => retrying(open));
retrying(open);
