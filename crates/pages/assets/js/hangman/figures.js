// The dialogs of statistics and of a round's review.
import { api } from "../lib/api.js";
import { today } from "../lib/dates.js";
import { ask, byId, element, fill } from "../lib/dom.js";
import { ownKey } from "../lib/key.js";
import { language, t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { columns } from "./columns.js";

/** @import {GuessRemark} from "#api" */

/** @param {string} id @param {() => Promise<Node[]>} load */
async function open(id, load) {
  fill(byId(id), t("hangman-thinking"));
  ask(`${id}-dialog`);
  fill(byId(id), ...(await load().catch((error) => [explain(error)])));
}

export function openStatistics() {
  return open("statistics", async () => {
    const all = await api.statistics({ query: { today: today() }, token: ownKey });
    const lines = [
      t("hangman-played", { played: all.played, won: all.won }),
      t("hangman-streak", { current: all.streak[0], best: all.streak[1] }),
      t("hangman-day-streak", { current: all.daily_streak[0], best: all.daily_streak[1] }),
    ];
    const rows = all.wins_by_misses.map((wins, misses) => [`${misses}`, `${wins}`]);
    return [
      ...lines.map((line) => element("p", {}, line)),
      ...(all.won > 0 ? [columns(["hangman-column-misses", "hangman-column-wins"], rows)] : []),
    ];
  });
}

/** @param {GuessRemark} remark */
function remarkRow({ letter, kind, fitting, with_letter, best, with_best }) {
  const share = (/** @type {number} */ count) =>
    (count / fitting).toLocaleString(language, { style: "percent" });
  return [
    `${t("hangman-letter-marked", { letter, mark: kind })} (${share(with_letter)})`,
    fitting.toLocaleString(language),
    best ? `${best} (${share(with_best ?? 0)})` : "—",
  ];
}

/** @param {string} id a finished round @param {string} token */
export function openRemarks(id, token) {
  return open("remarks", async () => {
    const remarks = await api.remarks({ id, token });
    const headings = ["hangman-remark-guess", "hangman-remark-fitting", "hangman-remark-best"];
    return [
      columns(headings, remarks.map(remarkRow)),
      element("p", { class: "hint" }, t("hangman-remarks-text")),
    ];
  });
}
