// The puzzle of the day, and a result to share that gives nothing away.
import { api } from "../lib/api.js";
import { today } from "../lib/dates.js";
import { byId, showText } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { language, t } from "../lib/messages.js";
import { pose } from "./board.js";

/** @typedef {{date: string, tries: {tiles: string, mark: string}[], ending: "solved" | "shown" | null}} Progress */

/** A try that scores this share of the answer is close. */
const NEAR = 0.6;
const MARKS = { far: "⬜", near: "🟨", solved: "🟩", shown: "⬛" };
const MAX_MARKS = 10;
const KEY = `puzzle:${language}`;

/** @param {string} date @returns {Progress} */
function progressOn(date) {
  const kept = recall(KEY, /** @type {Progress | null} */ (null));
  return kept?.date === date ? kept : { date, tries: [], ending: null };
}

/** @param {Progress} progress */
function resultOf({ date, tries, ending }) {
  const day = new Date(`${date}T12:00`).toLocaleDateString(language, {
    day: "numeric",
    month: "long",
  });
  const marks = [...tries.map(({ mark }) => mark), ...(ending === "shown" ? [MARKS.shown] : [])];
  const count = marks.length > MAX_MARKS ? ` ×${tries.length}` : "";
  return `${t("puzzle-result", { date: day })}\n${marks.slice(-MAX_MARKS).join("")}${count}`;
}

/** The clipboard's own API is missing on a home network's plain HTTP. @param {string} text */
function share(text) {
  // It is refused when the player closes the sheet, which needs no telling.
  if (navigator.share) return navigator.share({ text }).catch(() => {});
  getSelection()?.selectAllChildren(byId("result-text"));
  if (document.execCommand("copy")) showText("share", t("puzzle-copied"));
  getSelection()?.removeAllRanges();
}

export async function poseDaily() {
  const query = { date: today() };
  const { rules, board, rack, answer } = await api.puzzle({ query });
  const progress = progressOn(query.date);

  /** @param {"solved" | "shown"} ending */
  function end(ending) {
    progress.ending = ending;
    remember(KEY, progress);
    posed.reveal(answer, `${t(`puzzle-${ending}`)} ${t("puzzle-tomorrow")}`);
    showText("result-text", resultOf(progress));
    showText("share", t("puzzle-share"));
    byId("share").onclick = () => share(resultOf(progress));
    byId("result").hidden = false;
  }

  const posed = pose({
    rules,
    board,
    rack,
    title: t("puzzle-title"),
    task: t("puzzle-task"),
    preview: (play) => api.attemptPuzzle({ query, body: { play } }),
    async check(play) {
      const [tiles, part] = [JSON.stringify(play.tiles), play.points / answer.points];
      const kind = part >= 1 ? "solved" : part >= NEAR ? "near" : "far";
      if (progress.tries.every((it) => it.tiles !== tiles))
        progress.tries.push({ tiles, mark: MARKS[kind] });
      remember(KEY, progress);
      if (kind === "solved") end(kind);
      return { isSolved: kind === "solved", remark: t(`puzzle-${kind}`) };
    },
    giveUp: () => end("shown"),
  });
  if (progress.ending) end(progress.ending);
}
