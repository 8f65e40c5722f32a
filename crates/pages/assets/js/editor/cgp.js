// Copying and pasting a position as a line of CGP, which the server reads.
import { call, explain } from "../lib/api.js";
import { ask, byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { toCgp } from "./position.js";

/** @param {import("./draft.js").Draft} draft */
export function listenToCgp(draft) {
  const [text, status] = [byId("cgp", HTMLTextAreaElement), byId("cgp-status")];

  /** @param {string} message */
  function tell(message, isBad = false) {
    status.textContent = message;
    status.classList.toggle("notice", isBad);
  }

  byId("open-cgp").addEventListener("click", () => {
    text.value = toCgp(draft.position);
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
    const { position } = draft;
    try {
      const body = { rules: position.preset || undefined, position: text.value };
      const { board, rack } = await call("/api/moves", { body });
      draft.aim(null);
      draft.set({ ...position, board, rack });
      byId("cgp-dialog", HTMLDialogElement).close();
    } catch (error) {
      tell(explain(error), true);
    }
  });
}
