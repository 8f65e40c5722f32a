// Adding words from a file or from pasted text.
import { byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { listenToPicker } from "../lib/picker.js";
import { explain } from "../lib/refusal.js";

/** @import {House} from "./house.js" */

/** @param {string} text @param {"good" | "bad"} tone */
function report(text, tone) {
  byId("import-report").textContent = text;
  byId("import-report").dataset.tone = tone;
  byId("import-report").scrollIntoView({ block: "nearest" });
}

/** @param {House} house */
export function listenToImport(house) {
  const pasted = byId("pasted", HTMLTextAreaElement);

  /** @param {Blob} file @returns {Promise<boolean>} whether every entry was taken */
  async function send(file) {
    try {
      const { read, skipped } = await house.import(file, byId("as-bans", HTMLInputElement).checked);
      report(`${t("house-imported", { count: read })}\n${skipped}`.trim(), "good");
      return !skipped;
    } catch (error) {
      report(explain(error), "bad");
      return false;
    }
  }

  byId("import-text").addEventListener("click", async () => {
    const text = pasted.value;
    if (!text.trim()) return report(t("house-nothing-pasted"), "bad");
    // Text with a mistake in it stays, to be mended.
    if ((await send(new Blob([text]))) && pasted.value === text) pasted.value = "";
  });
  listenToPicker("import-file", "file", send, (trouble) => report(trouble ?? "", "bad"));
}
