// Adding words from a file or from pasted text.
import { byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";

/** @import {House} from "./house.js" */

/** The server takes no more. */
const MAX_MEGABYTES = 4;

/** @param {string} text @param {"good" | "bad"} tone */
function report(text, tone) {
  byId("import-report").textContent = text;
  byId("import-report").dataset.tone = tone;
  byId("import-report").scrollIntoView({ block: "nearest" });
}

/** @param {House} house */
export function listenToImport(house) {
  const [pasted, picker] = [byId("pasted", HTMLTextAreaElement), byId("file", HTMLInputElement)];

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
  byId("import-file").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const isSmall = file.size <= MAX_MEGABYTES << 20;
    const bytes = isSmall ? await file.arrayBuffer().catch(() => null) : null;
    picker.value = "";
    if (bytes) await send(new Blob([bytes]));
    else
      report(
        t(isSmall ? "house-unreadable" : "house-too-large", { megabytes: MAX_MEGABYTES }),
        "bad",
      );
  });
}
