// Writing a list: a new one, a copy, or an edit. What is unsaved outlives a reload of the tab.
import { inTurn } from "../hangman/player.js";
import { drawSceneChoices } from "../hangman/scene.js";
import { api } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { ownKey } from "../lib/key.js";
import { inTab } from "../lib/memory.js";
import { language, t } from "../lib/messages.js";
import { Refusal } from "../lib/refusal.js";
import { showSending } from "../lib/sending.js";
import { keyTo } from "./keys.js";
import { Paste } from "./paste.js";
import { fillTable, listenToTable, tableEntries } from "./rows.js";

/** @import {ClassDraft, ClassView, Scene} from "#api" */
/**
 * @typedef {object} Task
 * @property {string} name what its unsaved state is kept under
 * @property {string | null} heading
 * @property {string | null} back the fragment that Cancel leads to
 * @property {string} [id] the class that is edited
 */

const form = byId("editor", HTMLFormElement);
const title = byId("name", HTMLInputElement);
const misses = byId("misses-allowed", HTMLSelectElement);
const opensClues = byId("opens-clues", HTMLInputElement);
const scene = /** @type {RadioNodeList} */ (form.elements.namedItem("scene"));
const saveButton = byId("save", HTMLButtonElement);
const paste = new Paste(offerSaving);

/** @type {Task | null} */
let task = null;
let revision = 0;

/** @returns {ClassDraft} */
function draft() {
  return {
    title: title.value.trim(),
    entries: tableEntries(),
    misses_allowed: Number(misses.value),
    scene: /** @type {Scene} */ (scene.value),
    opens_clues: opensClues.checked,
    revision,
  };
}

function keepUnsaved() {
  if (task) inTab.remember(task.name, { list: draft(), pasted: paste.text });
  offerSaving();
}

function offerSaving() {
  saveButton.disabled = !paste.entries || paste.entries.length + tableEntries().length === 0;
}

/** A list begins as pasted text, and is a table from then on. @param {ClassDraft["entries"]} entries */
function showEntries(entries) {
  const hasTable = entries.length > 0;
  fillTable(entries);
  byId("table").hidden = byId("paste-more").hidden = !hasTable;
  byId("paste", HTMLDetailsElement).open = !hasTable || paste.text !== "";
  byId("to-table").textContent = t(hasTable ? "class-add-to-table" : "class-to-table");
  offerSaving();
}

function moveToTable() {
  const entries = [...tableEntries(), ...(paste.entries ?? [])];
  paste.text = "";
  showEntries(entries);
  keepUnsaved();
}

/** @param {Task} next @param {ClassDraft} saved */
function open(next, saved) {
  task = next;
  const { list, pasted } = inTab.recall(task.name, { list: saved, pasted: "" });
  form.reset();
  [title.value, revision, paste.text] = [list.title, list.revision ?? 0, pasted];
  if (list.misses_allowed) misses.value = `${list.misses_allowed}`;
  if (list.scene) scene.value = list.scene;
  opensClues.checked = list.opens_clues ?? true;
  showEntries(list.entries);
  showText("editor-title", task.heading);
  showText("save", t(task.id ? "class-save" : "class-create"));
  byId("edit-text").hidden = !task.id;
  byId("intro").hidden = task.back !== null;
  byId("cancel").hidden = task.back === null;
}

/** @param {boolean} hasLists */
export function editNew(hasLists) {
  const back = hasLists ? "" : null;
  const blank = { title: "", entries: [], misses_allowed: null, scene: null, opens_clues: null };
  open({ name: "class-new", heading: t("classes-new"), back }, blank);
}

/** @param {ClassView} view */
export function editCopy({ id, list }) {
  const named = t("class-copy-name", { title: list.title });
  const copy = { ...list, title: named.length > title.maxLength ? list.title : named };
  open({ name: `class-copy:${id}`, heading: t("class-copying"), back: id }, copy);
}

/** @param {ClassView} view */
export function editList({ id, list }) {
  open({ name: `class-edit:${id}`, heading: null, back: id, id }, list);
}

/** @param {string} fragment */
function close(fragment) {
  if (task) inTab.remember(task.name, null);
  task = null;
  location.hash = fragment;
}

async function save() {
  if (!task || saveButton.disabled) return;
  const [{ id }, body] = [task, draft()];
  body.title ||= t("class-dated", { date: new Date().toLocaleDateString(language) });
  body.entries.push(...(paste.entries ?? []));
  const saving = id
    ? api.editClass({ ...keyTo(id), body })
    : api.createClass({ token: ownKey, body });
  try {
    close((await showSending(saving, saveButton)).id);
  } catch (error) {
    const code = error instanceof Refusal && error.code;
    // The refusal names a row.
    if (code === "bad_list") moveToTable();
    // Having been told, the teacher may save over the other edit.
    if (code === "stale_version" && id)
      revision = (await api.hangmanClass(keyTo(id))).list.revision ?? 0;
    throw error;
  }
}

drawSceneChoices();
listenToTable(keepUnsaved, (lines) => {
  paste.text = `${paste.text}\n${lines}`.trim();
  byId("paste", HTMLDetailsElement).open = true;
  byId("pasted").focus();
  keepUnsaved();
});
form.addEventListener("input", keepUnsaved);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  inTurn(save);
});
byId("to-table").addEventListener("click", () => {
  moveToTable();
  byId("paste-more").focus();
});
byId("cancel").addEventListener("click", () => close(task?.back ?? ""));
