// The owner's word lists: keeping one from a file, choosing one, and deleting one.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { ask, byId, element, fill, showText } from "../lib/dom.js";
import { isOwner } from "../lib/home.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { listenToPicker } from "../lib/picker.js";
import { Reading } from "../lib/reading.js";
import { explain } from "../lib/refusal.js";
import { forgetSetup, lastSetup } from "./last.js";

/** @import {ListReading, OwnList} from "#api" */

const SAMPLE_WORDS = 24;

let chosen = isOwner ? recall("setup:words", "") : "";
let onChange = () => {};

/** The id of the chosen list, or null for the usual one. */
export const chosenWords = () => chosen || null;

/** @param {string | null} trouble */
const complain = (trouble) => showText("words-trouble", trouble);

/** @param {string} id */
function choose(id) {
  if (id === chosen) return;
  chosen = id;
  remember("setup:words", chosenWords());
  onChange();
}

/** @param {string} id @param {string} name @param {string} [size] */
function option(id, name, size) {
  const radio = element("input", { type: "radio", name: "words", checked: id === chosen });
  radio.addEventListener("change", () => choose(id));
  const note = size && element("span", { class: "hint" }, size);
  return element("label", { class: "switch" }, radio, element("span", {}, `${name} `, note));
}

/** @param {OwnList} list */
function row(list) {
  const { id, name, length: count } = list;
  const label = t("own-words-delete-list", { name });
  const attributes = { class: "button quiet", type: "button", "aria-label": label };
  const deleter = element("button", attributes, t("own-words-delete"));
  deleter.addEventListener("click", () => remove(list).catch((error) => complain(explain(error))));
  return element("div", {}, option(id, name, t("own-words-count", { count })), deleter);
}

async function showLists() {
  const lists = await api.wordLists({});
  if (!lists.some(({ id }) => id === chosen)) choose("");
  fill(byId("own-lists"), option("", t("own-words-usual")), ...lists.map(row));
  byId("own-lists").hidden = lists.length === 0;
}

/** @param {OwnList} list */
async function remove({ id, name }) {
  const [title, text] = [t("own-words-delete-title"), t("own-words-delete-text", { name })];
  if (!(await confirmed({ title, text, yes: t("own-words-delete") }))) return;
  complain(null);
  await api.deleteWordList({ id });
  // The list lives on while a game uses it, but must not be offered again.
  if (lastSetup()?.words === id) forgetSetup();
  await showLists();
  byId("load-words").focus();
}

function listenToUpload() {
  const keep = byId("keep-words", HTMLButtonElement);
  const reading = new Reading(api.readWordList, offer, SAMPLE_WORDS);

  /** @param {ListReading | null} read */
  function offer(read) {
    keep.disabled = !read;
    const { word, clue } = read?.entries.find((entry) => entry.clue) ?? {};
    showText("read-clues", word && clue ? t("reading-clues", { word, clue }) : null);
  }

  /** @param {File} file */
  function preview(file) {
    showText("reading-dialog-title", file.name);
    ask("reading-dialog");
    return reading.open(file);
  }
  listenToPicker("load-words", "words-file", preview, complain);

  keep.addEventListener("click", async () => {
    const { part } = reading;
    if (!part) return;
    keep.disabled = true;
    try {
      choose((await api.keepWordList(part)).id);
      await showLists();
      byId("reading-dialog", HTMLDialogElement).close();
    } catch (error) {
      showText("skipped", explain(error));
      keep.disabled = false;
    }
  });
}

/** @param {() => void} changed told when another list is chosen */
export function setUpWords(changed) {
  if (!isOwner) return;
  onChange = changed;
  listenToUpload();
  showLists().catch((error) => complain(explain(error)));
}
