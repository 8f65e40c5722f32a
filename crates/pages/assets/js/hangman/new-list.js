// Reading a teacher's list, and making a class of it.
import { api } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { ownKey } from "../lib/key.js";
import { language, t } from "../lib/messages.js";
import { listenToPicker } from "../lib/picker.js";
import { Reading } from "../lib/reading.js";
import { inTurn } from "./player.js";

/** @import {ListReading} from "#api" */

const TYPING_PAUSE_MS = 300;

const pasted = byId("pasted", HTMLTextAreaElement);
const create = byId("create", HTMLButtonElement);
const reading = new Reading((part) => api.readList({ ...part, token: ownKey }), offer);

/** @type {string[]} */
let words = [];
let pause = 0;

/** @param {ListReading | null} read */
function offer(read) {
  words = read?.words ?? [];
  const isLong = read !== null && read.total > words.length;
  if (isLong) showText("skipped", t("hangman-too-many", { most: words.length }));
  create.disabled = !read || isLong;
}

/** @param {File} file */
async function takeFile(file) {
  clearTimeout(pause);
  pasted.value = "";
  await reading.open(file);
  byId(byId("skipped").hidden ? "read-words" : "skipped").scrollIntoView({ block: "nearest" });
}

function takeText() {
  const text = pasted.value;
  reading.revise(text.trim() ? new File([text], t("hangman-pasted-name")) : null);
}

async function createClass() {
  if (create.disabled) return;
  const unnamed = t("hangman-class-unnamed", { date: new Date().toLocaleDateString(language) });
  const title = byId("name", HTMLInputElement).value.trim() || unnamed;
  const { id } = await api.createList({ body: { title, words }, token: ownKey });
  byId("new", HTMLFormElement).reset();
  await reading.open(null);
  location.hash = id;
}

export function listenToNewList() {
  pasted.addEventListener("input", () => {
    create.disabled = true;
    clearTimeout(pause);
    pause = setTimeout(takeText, TYPING_PAUSE_MS);
  });
  listenToPicker("pick", "file", takeFile, (trouble) => showText("skipped", trouble));
  byId("new").addEventListener("submit", (event) => {
    event.preventDefault();
    inTurn(createClass);
  });
}
