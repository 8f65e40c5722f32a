// Following a class during the lesson: who has joined, and how each word went.
import { inTurn } from "../hangman/player.js";
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { today } from "../lib/dates.js";
import { byId, closest, element, fill, refill, showText } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { isApp } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { explain, Refusal } from "../lib/refusal.js";
import { keyTo } from "./keys.js";
import { register } from "./register.js";

/** @import {ClassResults, ClassView, WordResults} from "#api" */

/** Asking again needs no open connection, which a school's proxy may hold back or cut. */
const REFRESH_MS = 2000;
const MAX_HARDEST = 5;

/** @type {ClassView | null} */
let watched = null;
/** @type {ClassResults} */
let shown = { words: [], pupils: [] };

/** @param {WordResults[]} words */
function showHardest(words) {
  const hardest = words
    .filter(({ won, played }) => won < played)
    .sort(
      (one, other) => one.won / one.played - other.won / other.played || other.played - one.played,
    )
    .slice(0, MAX_HARDEST);
  const chip = (/** @type {WordResults} */ { word, won, played }) =>
    element(
      "li",
      {},
      element("b", {}, word),
      " ",
      t("class-hard-word", { lost: played - won, played }),
    );
  fill(byId("hardest"), ...hardest.map(chip));
  byId("hard").hidden = hardest.length === 0;
}

/** @param {ClassResults} results */
function draw(results) {
  // An unchanged table stays, and a screen reader keeps its place in it.
  if (JSON.stringify(results) === JSON.stringify(shown)) return;
  shown = results;
  const { words, pupils } = results;
  showText("joined-count", t("class-joined", { count: pupils.length }));
  fill(byId("joined"), ...pupils.map(({ name }) => element("li", {}, name)));
  byId("no-results").hidden = pupils.length > 0;
  byId("some-results").hidden = pupils.length === 0;
  refill(byId("grid"), register(results));
  showHardest(words);
}

/** @param {ClassView} view */
async function refresh(view) {
  const results = await api.classResults(keyTo(view.id));
  if (view !== watched) return;
  showText("offline", null);
  draw(results);
}

/** @param {ClassView} view */
async function follow(view) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    if (view !== watched) return;
    if (document.hidden) continue;
    await refresh(view).catch((error) => {
      const isLost = error instanceof Refusal && error.code === "unreachable";
      if (view === watched) showText("offline", isLost ? t("class-offline") : explain(error));
    });
  }
}

/** @param {ClassView} view */
export async function watchResults(view) {
  watched = view;
  await refresh(view);
  // In the app nobody else can play meanwhile.
  if (!isApp) follow(view);
}

export function stopWatching() {
  watched = null;
  showText("offline", null);
}

byId("grid").addEventListener("click", async ({ target }) => {
  const [view, id] = [watched, closest(target, "[data-key]")?.dataset.key];
  const pupil = shown.pupils.find((it) => it.id === id);
  if (!view || !pupil) return;
  const question = {
    title: t("class-remove-pupil-title"),
    text: t("class-remove-pupil-text", { name: pupil.name }),
    yes: t("class-remove-pupil-yes"),
  };
  if (!(await confirmed(question))) return;
  inTurn(() => api.removePupil({ ...keyTo(view.id), pupil: pupil.id }).then(() => refresh(view)));
});
byId("export").addEventListener("click", () => {
  if (!watched) return;
  const { id, list } = watched;
  const name = `${list.title || t("class-untitled")} ${today()}.csv`;
  inTurn(async () => download(await api.classSpreadsheet(keyTo(id)), name));
});
