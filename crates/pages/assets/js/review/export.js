// Saving a game as a GCG file. A plain link could not carry the token.
import { api } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { explain } from "../lib/refusal.js";

/** @param {import("../lib/api.js").Caller} caller */
export function offerExport(caller) {
  const save = async () => download(await api.gcg(caller), `slovoteka-${caller.id}.gcg`);
  /** It covers the board, so the next tap or key puts it away. @param {unknown} error */
  function complain(error) {
    showText("status", explain(error));
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => showText("status", null), { once: true });
  }
  byId("export").addEventListener("click", () => save().catch(complain));
}
