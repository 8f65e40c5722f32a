// Saving a game as a GCG file. A plain link could not carry the token.
import { explain, request } from "../lib/api.js";
import { byId, element, showText } from "../lib/dom.js";

/** @import {Access, Role} from "../lib/access.js" */

/** Long enough for any browser to have begun the download. */
const KEEP_MS = 60_000;

/** @param {Access} access @param {Role} role */
export function offerExport(access, role) {
  async function save() {
    const response = await request(`${access.path}/gcg`, { token: access.token(role) });
    // As text, some browsers would add .txt to its name.
    const file = new Blob([await response.blob()], { type: "application/octet-stream" });
    const href = URL.createObjectURL(file);
    element("a", { href, download: `slovoteka-${access.game}.gcg` }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  }
  /** It covers the board, so the next tap or key puts it away. @param {unknown} error */
  function complain(error) {
    showText("status", explain(error));
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => showText("status", null), { once: true });
  }
  byId("export").addEventListener("click", () => save().catch(complain));
}
