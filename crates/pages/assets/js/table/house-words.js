// The owner's say on the words of this game: keep one for good, or ban one.
import { api } from "../lib/api.js";
import { ask, byId, element, refill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { showSending } from "../lib/sending.js";

/** @import {GameView, HouseEdit, HouseView} from "#api" */
/** @import {Table} from "./table.js" */

/** @type {HouseView} as last heard from the server */
let house = { kept: [], banned: [] };

/** @param {string} word */
const dotless = (word) => word.replaceAll("Ё", "Е");

/** Some rule sets lay Е for Ё. @param {string[]} list @param {string} word */
const holds = (list, word) => list.some((each) => dotless(each) === dotless(word));

/** @param {string} word */
export const isKept = (word) => holds(house.kept, word);

/** @param {HouseEdit} [change] */
async function update(change) {
  house = await showSending(change ? api.editHouseWords({ body: change }) : api.houseWords({}));
}

/** @param {Table} table @param {string[]} words */
export async function keepWords(table, words) {
  table.changed(await update({ keep: words }).then(() => "", explain));
}

/** @param {GameView} state @param {HouseEdit} [change] */
async function showWords(state, change) {
  showText("words-status", await update(change).then(() => null, explain));
  const plays = state.turns.filter(({ kind }) => kind === "play").reverse();
  const allowed = plays.flatMap(({ unlisted }) => unlisted ?? []);
  const words = new Set([
    ...allowed,
    ...plays.flatMap(({ words }) => words.map(({ word }) => word)),
  ]);
  const rows = [...words].map((word) => {
    const status = isKept(word) ? "kept" : holds(house.banned, word) && "banned";
    const verb = status ? "forget" : allowed.includes(word) ? "keep" : "ban";
    const label = t(`played-${verb}`);
    const button = element(
      "button",
      { class: "button", type: "button", "data-key": word, "aria-label": `${label}: ${word}` },
      label,
    );
    button.addEventListener("click", () => showWords(state, { [verb]: [word] }));
    const note = status && element("span", { class: "hint" }, t(`played-${status}`));
    return element("li", {}, element("b", { class: "turn-word" }, word), note, button);
  });
  refill(byId("played-words"), ...rows);
}

/** @param {Table} table */
export async function openHouseWords(table) {
  await showWords(table.state);
  await ask("words-dialog");
  table.changed();
}
