// The table of words and clues. It always ends in a blank row, in which to add one.
import { byId, closest, fill } from "../lib/dom.js";

/** @import {ClassEntry} from "#api" */

const NO_ENTRY = { word: "", clue: null };
const list = byId("rows");
const blank = /** @type {Element} */ (byId("row", HTMLTemplateElement).content.firstElementChild);

/** @param {ClassEntry} entry */
function row({ word, clue }) {
  const made = /** @type {Element} */ (blank.cloneNode(true));
  const cells = made.querySelectorAll("input");
  [cells[0].value, cells[1].value] = [word, clue ?? ""];
  return made;
}

/** @param {Element} shown @returns {ClassEntry[]} none for a blank row */
function read(shown) {
  const [word, clue] = [...shown.querySelectorAll("input")].map((cell) => cell.value.trim());
  return word || clue ? [{ word, clue }] : [];
}

export const tableEntries = () => [...list.children].flatMap(read);

/** @param {ClassEntry[]} entries */
export function fillTable(entries) {
  fill(list, ...[...entries, NO_ENTRY].map(row));
}

/** @param {() => void} onRemoved @param {(text: string) => void} onLines takes several lines that were pasted into a cell */
export function listenToTable(onRemoved, onLines) {
  list.addEventListener("input", () => {
    if (list.lastElementChild && read(list.lastElementChild).length > 0) list.append(row(NO_ENTRY));
  });
  list.addEventListener("click", ({ target }) => {
    const removed = closest(target, "button")?.closest("li");
    if (!removed?.nextElementSibling) return;
    const next = removed.nextElementSibling;
    next.querySelector(next.nextElementSibling ? "button" : "input")?.focus();
    removed.remove();
    onRemoved();
  });
  // As in a spreadsheet. In a form it would save a list that is half written.
  list.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !closest(event.target, "input")) return;
    event.preventDefault();
    closest(event.target, "li")?.nextElementSibling?.querySelector("input")?.focus();
  });
  list.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/[\n\t]/.test(text)) return;
    event.preventDefault();
    onLines(text);
  });
}
