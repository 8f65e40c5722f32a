// The dialog that tells what words mean. It needs nothing from the page that opens it.
import { api } from "./api.js";
import { element, fill } from "./dom.js";
import { t } from "./messages.js";
import { explain } from "./refusal.js";

/** @import {Meaning} from "#api" */

const ID = "meaning-dialog";

/** @param {string} word @param {Meaning} meaning @returns {import("./dom.js").Child[]} */
function describe(word, { language, stressed, articles, wiktionary }) {
  const [first] = articles;
  const isRespelt = (/** @type {string} */ headword) =>
    headword.replaceAll("Ё", "Е") === word.replaceAll("Ё", "Е");
  const title = articles.length === 1 && isRespelt(first.headword) ? first.headword : word;
  const credits = new Set(articles.map(({ source }) => t("meaning-source", { source })));
  const link = element(
    "a",
    { href: wiktionary, target: "_blank", rel: "noreferrer" },
    t("meaning-wiktionary"),
  );
  return [
    element(
      "div",
      { class: "headword", lang: language },
      element("h3", {}, title),
      stressed && element("span", { class: "stressed" }, stressed),
    ),
    ...articles.flatMap(({ headword, senses }) => [
      headword !== title &&
        element(
          "p",
          {},
          element(
            "b",
            {},
            t(isRespelt(headword) ? "meaning-spelt" : "meaning-form", { word: headword }),
          ),
        ),
      element("ol", { lang: language }, ...senses.map((sense) => element("li", {}, sense))),
    ]),
    articles.length === 0 && element("p", {}, t("meaning-none")),
    element("p", { class: "hint" }, link, " ", t("meaning-online")),
    credits.size > 0 && element("p", { class: "hint" }, [...credits].join(" ")),
  ];
}

/** @param {string} word */
function section(word) {
  const heading = element("h3", {}, word);
  const shown = element(
    "section",
    { class: "meaning" },
    heading,
    element("p", { class: "hint" }, t("meaning-loading")),
  );
  api.meaning({ query: { word } }).then(
    (meaning) => fill(shown, ...describe(word, meaning)),
    (error) => fill(shown, heading, element("p", { class: "status" }, explain(error))),
  );
  return shown;
}

/**
 * Shows what some words mean: one, or those that cross at a square. Е may stand for Ё.
 * @param {string[]} words
 */
export function showMeaning(words) {
  if (words.length === 0 || document.getElementById(ID)) return;
  const distinct = new Set(words.map((word) => word.toUpperCase()));
  const form = element(
    "form",
    { method: "dialog" },
    element("h2", { id: `${ID}-title` }, t("meaning-title")),
    element("button", { class: "button round quiet close", "aria-label": t("close") }, "✕"),
    element("div", { class: "meanings", "aria-live": "polite" }, ...[...distinct].map(section)),
  );
  const dialog = element("dialog", { id: ID, "aria-labelledby": `${ID}-title` }, form);
  // The backdrop counts as the dialog, and the form covers the rest of it.
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
