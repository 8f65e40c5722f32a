// Copying and pasting a position as a line of CGP, which the server reads.
import { api } from "../lib/api.js";
import { ask, byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { toCgp } from "./position.js";

/** @import {Editor} from "./editor.js" */

/** @param {Editor} editor @param {string} preset @param {string} position */
async function load(editor, preset, position) {
  const { board, rack, scores } = await api.moves({
    body: { rules: preset || undefined, position },
  });
  const [own = 0, other = 0] = scores;
  editor.set({ preset, board, rack, scores: [own, other] });
}

/** Takes up a position that the address brings, once. @param {Editor} editor @param {string[]} presets */
export async function loadLinked(editor, presets) {
  const link = new URLSearchParams(location.hash.slice(1));
  const [position, preset] = [link.get("position"), link.get("rules") ?? ""];
  if (position === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (!presets.includes(preset)) return showText("status", t("editor-other-rules"));
  await load(editor, preset, position).catch((error) => showText("status", explain(error)));
}

/** @param {Editor} editor */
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
    try {
      await load(editor, editor.position.preset, text.value);
      byId("cgp-dialog", HTMLDialogElement).close();
    } catch (error) {
      tell(explain(error), true);
    }
  });
}
