// Opening a file. A saved game joins the list of games. A GCG file is not stored: its text waits in
// this tab, and outlives a reload.
import { Access } from "../lib/access.js";
import { api } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { blame, checkSize, listenToPicker } from "../lib/picker.js";

const KEY = "slovoteka:gcg";
const HEAD_BYTES = 256;

/** The text of the file that was opened last. */
export function importedFile() {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** A saved game is JSON, so its first sign is a brace, whatever marks and spaces come before. @param {File} file */
async function isSavedGame(file) {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  return /[!-~]/.exec(String.fromCharCode(...head))?.[0] === "{";
}

/** @param {File} file */
async function openSavedGame(file) {
  const made = await api.openGameFile({ body: file }).catch(blame(file));
  new Access(made.id).keep({ host: made.token });
  location.assign(address("table", made));
}

/** @param {File} file */
async function openGcg(file) {
  checkSize(file, Number(byId("import").dataset.mostGcgBytes));
  const { gcg } = await api.reviewFile({ body: file, query: { turns: 0 } }).catch(blame(file));
  try {
    sessionStorage.setItem(KEY, gcg ?? "");
  } catch {
    return showText("status", t("games-no-storage"));
  }
  location.assign(address("review"));
}

export function offerImport() {
  const open = async (/** @type {File} */ file) =>
    (await isSavedGame(file)) ? openSavedGame(file) : openGcg(file);
  listenToPicker("import", "import-file", open, (trouble) => showText("status", trouble));
}
