// Reading a teacher's list, showing what was read, and making a class of it.
import { api } from "../lib/api.js";
import { byId, element, fill, showText } from "../lib/dom.js";
import { language, t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { inTurn, ownKey } from "./player.js";

/** @import {ListColumn} from "#api" */

/** The server takes no more. */
const MAX_KILOBYTES = 256;
const TYPING_PAUSE_MS = 300;

const pasted = byId("pasted", HTMLTextAreaElement);
const picker = byId("file", HTMLInputElement);
const dropHeader = byId("drop-header", HTMLInputElement);
const column = byId("column", HTMLSelectElement);
const create = byId("create", HTMLButtonElement);

/** @type {{bytes: Blob, name: string} | null} */
let source = null;
/** @type {string[]} */
let words = [];

/** @param {ListColumn[]} columns */
function showColumns(columns) {
  const option = (/** @type {string} */ value, /** @type {string} */ label) =>
    element("option", { value, selected: value === column.value }, label);
  const options = columns.map((own) =>
    option(
      `${own.column}`,
      t("hangman-column-name", { number: own.column + 1, word: own.first_word }),
    ),
  );
  fill(column, option("", t("hangman-any-column")), ...options);
  column.hidden = columns.length < 2;
}

async function read() {
  create.disabled = true;
  for (const id of ["read", "read-words", "skipped"]) showText(id, null);
  if (!source) return;
  const query = {
    name: source.name,
    drop_header: dropHeader.checked,
    column: column.value ? Number(column.value) : undefined,
  };
  const reading = await api
    .readList({ query, body: source.bytes, token: ownKey })
    .catch((error) => showText("skipped", explain(error)));
  // After a refusal, a tick that caused it must stay within reach.
  byId("parts").hidden = !reading && !dropHeader.checked && !column.value;
  if (!reading) return;
  words = reading.words;
  const isLong = reading.total > words.length;
  showColumns(reading.columns);
  showText("read", t("hangman-read", { count: reading.total }));
  showText("read-words", words.join(", "));
  showText("skipped", isLong ? t("hangman-too-many", { most: words.length }) : reading.skipped);
  create.disabled = isLong;
}

/** @param {typeof source} next */
function take(next) {
  [source, column.value] = [next, ""];
  if (!source) byId("parts").hidden = true;
  return read();
}

async function takeFile() {
  const file = picker.files?.[0];
  if (!file) return;
  const bytes = file.size <= MAX_KILOBYTES << 10 && (await file.arrayBuffer().catch(() => null));
  picker.value = "";
  if (!bytes) return showText("skipped", t("hangman-file-unusable", { kilobytes: MAX_KILOBYTES }));
  [pasted.value, dropHeader.checked] = ["", false];
  await take({ bytes: new Blob([bytes]), name: file.name });
  byId(byId("skipped").hidden ? "read-words" : "skipped").scrollIntoView({ block: "nearest" });
}

async function createClass() {
  if (create.disabled) return;
  const unnamed = t("hangman-class-unnamed", { date: new Date().toLocaleDateString(language) });
  const title = byId("name", HTMLInputElement).value.trim() || unnamed;
  const { id } = await api.createList({ body: { title, words }, token: ownKey });
  byId("new", HTMLFormElement).reset();
  await take(null);
  location.hash = id;
}

export function listenToNewList() {
  let pause = 0;
  pasted.addEventListener("input", () => {
    create.disabled = true;
    clearTimeout(pause);
    const text = { bytes: new Blob([pasted.value]), name: t("hangman-pasted-name") };
    pause = setTimeout(
      () => inTurn(() => take(pasted.value.trim() ? text : null)),
      TYPING_PAUSE_MS,
    );
  });
  byId("pick").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => inTurn(takeFile));
  byId("parts").addEventListener("change", () => inTurn(read));
  byId("new").addEventListener("submit", (event) => {
    event.preventDefault();
    inTurn(createClass);
  });
}
