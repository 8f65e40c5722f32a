// The dialogs of statistics and of a round's review.
import { explain } from "../lib/api.js";
import { ask, byId, element, fill } from "../lib/dom.js";
import { language, t } from "../lib/messages.js";
import { columns } from "./columns.js";
import { send, today } from "./player.js";

/**
 * @typedef {object} Remark
 * @property {string} letter
 * @property {string} kind
 * @property {number} fitting
 * @property {number} with_letter
 * @property {string | null} best
 * @property {number} with_best
 */

/** @param {string} id @param {() => Promise<Node[]>} load */
async function open(id, load) {
  fill(byId(id), t("hangman-thinking"));
  ask(`${id}-dialog`);
  fill(byId(id), ...(await load().catch((error) => [explain(error)])));
}

export function openStatistics() {
  return open("statistics", async () => {
    /** @type {{played: number, won: number, wins_by_misses: number[], streak: number[], daily_streak: number[]}} */
    const all = await send(`/statistics?today=${today()}`);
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

/** @param {Remark} remark */
function remarkRow({ letter, kind, fitting, with_letter, best, with_best }) {
  const share = (/** @type {number} */ count) =>
    (count / fitting).toLocaleString(language, { style: "percent" });
  return [
    `${t("hangman-letter-marked", { letter, mark: kind })} (${share(with_letter)})`,
    fitting.toLocaleString(language),
    best ? `${best} (${share(with_best)})` : "—",
  ];
}

/** @param {string} id a finished round @param {string} token */
export function openRemarks(id, token) {
  return open("remarks", async () => {
    /** @type {Remark[]} */
    const remarks = await send(`/rounds/${id}/remarks`, { token });
    const headings = ["hangman-remark-guess", "hangman-remark-fitting", "hangman-remark-best"];
    return [
      columns(headings, remarks.map(remarkRow)),
      element("p", { class: "hint" }, t("hangman-remarks-text")),
    ];
  });
}
