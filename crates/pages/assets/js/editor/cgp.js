// Copying and pasting a position as a line of CGP, which the server reads.
import { api } from "../lib/api.js";
import { ask, byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { toCgp } from "./position.js";

/** @param {import("./editor.js").Editor} editor */
export function listenToCgp(editor) {
  const [text, status] = [byId("cgp", HTMLTextAreaElement), byId("cgp-status")];

  /** @param {string} message */
  function tell(message, isBad = false) {
    status.textContent = message;
    status.classList.toggle("notice", isBad);
  }

  byId("open-cgp").addEventListener("click", () => {
    text.value = toCgp(editor.position);
    tell("");
    ask("cgp-dialog");
    text.select();
  });
  // The clipboard's own API is missing on a home network's plain HTTP.
  byId("copy-cgp").addEventListener("click", () => {
    text.select();
    if (document.execCommand("copy")) tell(t("editor-copied"));
  });
  byId("load-cgp").addEventListener("click", async () => {
    const { position } = editor;
    try {
      const body = { rules: position.preset || undefined, position: text.value };
      const { board, rack } = await api.moves({ body });
      editor.set({ board, rack });
      byId("cgp-dialog", HTMLDialogElement).close();
    } catch (error) {
      tell(explain(error), true);
    }
  });
}
