// The dialog that goes over a round's guesses.
import { api } from "../lib/api.js";
import { ask, byId, element, fill } from "../lib/dom.js";
import { language, t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { columns } from "./columns.js";

/** @import {GuessRemark} from "#api" */

/** @param {GuessRemark} remark */
function remarkRow({ letter, kind, fitting, with_letter, best, with_best }) {
  const share = (/** @type {number} */ count) =>
    (count / (fitting || 1)).toLocaleString(language, { style: "percent" });
  return [
    `${t("hangman-letter-marked", { letter, mark: kind })} (${share(with_letter)})`,
    fitting.toLocaleString(language),
    best ? `${best} (${share(with_best ?? 0)})` : "—",
  ];
}

/** @param {string} id a finished round @param {string} token */
export async function openRemarks(id, token) {
  fill(byId("remarks"), t("hangman-thinking"));
  ask("remarks-dialog");
  const headings = ["hangman-remark-guess", "hangman-remark-fitting", "hangman-remark-best"];
  const parts = await api.remarks({ id, token }).then(
    (remarks) => [
      columns(headings, remarks.map(remarkRow)),
      element("p", { class: "hint" }, t("hangman-remarks-text")),
    ],
    (error) => [explain(error)],
  );
  fill(byId("remarks"), ...parts);
}
