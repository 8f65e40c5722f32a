// Opening a GCG file. The server keeps nothing: the text waits in this tab, and outlives a reload.
import { api } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";

const KEY = "slovoteka:gcg";

/** The text of the file that was opened last. */
export function importedFile() {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** @param {File} file */
async function open(file) {
  const { gcg } = await api.reviewFile({ body: file });
  try {
    sessionStorage.setItem(KEY, gcg ?? "");
  } catch {
    return showText("status", t("games-no-storage"));
  }
  location.assign(address("review"));
}

export function offerImport() {
  const input = byId("import-file", HTMLInputElement);
  byId("import").addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    showText("status", null);
    await open(file).catch((error) => showText("status", `${file.name}: ${explain(error)}`));
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  });
}
