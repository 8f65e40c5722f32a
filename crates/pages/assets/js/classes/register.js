// A class's results as a table of pupils by words.
import { element } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {AttemptTally, ClassResults, FirstAttempt, PupilResults} from "#api" */

/** @param {Pick<AttemptTally, "won" | "played">} tally */
const score = ({ won, played }) => t("class-out-of", { part: won, whole: played });

/** @param {FirstAttempt | null} attempt */
function attemptCell(attempt) {
  if (!attempt) return element("td");
  const { won, misses } = attempt;
  const outcome = won === null ? "playing" : won ? "won" : "lost";
  const label = t("class-attempt", { outcome, misses });
  const attributes = {
    class: `attempt ${outcome}`,
    role: "img",
    "aria-label": label,
    title: label,
  };
  return element("td", {}, element("span", attributes, won && misses > 0 ? `${misses}` : null));
}

/** @param {PupilResults} pupil */
function pupilRow(pupil) {
  const { id, name, attempts } = pupil;
  const remove = { type: "button", "data-key": id, title: t("class-remove-pupil", { name }) };
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, element("button", remove, name)),
    element("td", { class: "total" }, score(pupil)),
    ...attempts.map(attemptCell),
  );
}

/** @param {ClassResults} results */
export function register({ words, pupils }) {
  const sum = (/** @type {"won" | "played"} */ figure) =>
    words.reduce((all, word) => all + word[figure], 0);
  const head = [
    element("th", { scope: "col" }, t("class-pupil")),
    element("th", { scope: "col" }, t("class-won")),
    ...words.map(({ word }) =>
      element("th", { scope: "col", title: word }, element("span", {}, word)),
    ),
  ];
  const foot = [
    element("th", { scope: "row" }, t("class-whole")),
    element("td", { class: "total" }, score({ won: sum("won"), played: sum("played") })),
    ...words.map(({ won, played }) => element("td", {}, played > 0 && `${won}/${played}`)),
  ];
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, ...head)),
    element("tbody", {}, ...pupils.map(pupilRow)),
    element("tfoot", {}, element("tr", {}, ...foot)),
  );
}
