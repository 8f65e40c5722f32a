// What follows a round: the verdict, and the word with its stress, its meaning and its picture.
import { api } from "../lib/api.js";
import { byId, element, fill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { announce } from "./round.js";

/** @import {Meaning, RoundView} from "#api" */
/** @import {Setting} from "./play.js" */

/** The round whose ending is shown. An answer that comes late is for another. */
let shownId = "";

/** @param {RoundView} round @param {Meaning} [meaning] */
function showCard({ word, clue, picture }, meaning) {
  const article = meaning?.articles.find(({ headword }) => headword === word);
  const source = element(
    "a",
    { href: meaning?.wiktionary, target: "_blank", rel: "noreferrer" },
    t("hangman-source"),
  );
  const text = element(
    "div",
    {},
    element("h2", {}, meaning?.stressed ?? word?.toLowerCase()),
    clue && element("p", { class: "word-clue" }, clue),
    article && element("p", { class: "word-sense", lang: meaning?.language }, article.senses[0]),
    article?.source === "wiktionary" && source,
  );
  const drawn =
    picture && element("span", { class: "word-picture", "aria-hidden": "true" }, picture);
  fill(byId("word-card"), drawn, text);
}

/** @param {RoundView} round */
function showResult({ date, misses, misses_allowed }) {
  byId("share").hidden = !date;
  if (!date) return;
  const [year, month, day] = date.split("-");
  const hearts = "❤️".repeat(misses_allowed - misses) + "🖤".repeat(misses);
  showText("result", t("hangman-share", { year, month, day, hearts }));
  showText("copy", t("link-copy"));
}

/** @param {RoundView} round @param {Setting} setting */
export function showEnding(round, { ending, cheer }) {
  const [word, isWon] = [round.word ?? "", round.status === "won"];
  const { next, note } = ending(round);
  shownId = round.id;
  announce(
    isWon ? "won" : "lost",
    t(`hangman-${round.status}`),
    element("span", { class: "unseen" }, ` ${t("hangman-it-is", { word })}`),
    note && ` ${note}`,
  );
  showText("next", next);
  showResult(round);
  showCard(round);
  // A dictionary has no phrases.
  byId("meaning").hidden = byId("open-remarks").hidden = word.includes(" ");
  // The round is whole without these, so a refusal is let pass. The button tells why it came.
  const isShown = () => shownId === round.id && !byId("ending").hidden;
  if (!word.includes(" "))
    api.meaning({ query: { word } }).then((it) => isShown() && showCard(round, it), explain);
  if (isWon) cheer?.().then((it) => it && isShown() && byId("news").append(` ${it}`), explain);
}

/** The clipboard's own API is missing on a home network's plain HTTP. */
export function copyResult() {
  getSelection()?.selectAllChildren(byId("result"));
  if (document.execCommand("copy")) showText("copy", t("link-copied"));
}
