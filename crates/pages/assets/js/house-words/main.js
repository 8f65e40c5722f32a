// The page of house words.
import { api } from "../lib/api.js";
import { byId, closest } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { t } from "../lib/messages.js";
import { attempt } from "../lib/refusal.js";
import { House } from "./house.js";
import { listenToImport } from "./import.js";
import { followSearch } from "./lookup.js";
import { followShelves } from "./shelves.js";

const house = new House();

/** A cross is easy to hit by mistake, so it can be undone. @param {string} word @param {string} shelf */
async function remove(word, shelf) {
  await house.edit("forget", word);
  byId("undo-line").hidden = false;
  byId("undo-text").textContent = t("house-is-forgotten", { word });
  byId("undo").onclick = () => attempt(house.edit(shelf === "kept" ? "keep" : "ban", word));
  if (document.activeElement === document.body) byId("undo").focus();
}

function dismissUndo() {
  byId("undo-line").hidden = true;
}

house.addEventListener("change", dismissUndo);
// It floats over the page, so it goes as soon as the owner turns to something else.
addEventListener("input", dismissUndo);
addEventListener("click", (event) => closest(event.target, "#undo-line") || dismissUndo());
followSearch(house, (verb, word) => attempt(house.edit(verb, word)));
followShelves(house, (word, shelf) => attempt(remove(word, shelf)));
listenToImport(house);
byId("export").addEventListener("click", (event) => {
  event.preventDefault();
  attempt(api.exportHouseWords({}).then((file) => download(file, "house-words.txt")));
});
// Also fires when the Back button restores the page.
addEventListener("pageshow", () => attempt(house.load()));
