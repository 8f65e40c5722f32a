// Saving a game from its replay, as GCG or as our own file. A plain link could not carry the token.
import { api } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { maySave, saveGame } from "../lib/game-file.js";
import { explain } from "../lib/refusal.js";

/** @import {GameView} from "#api" */
/** @import {Access} from "../lib/access.js" */

/** @param {import("../lib/api.js").Caller} caller @param {Access} access @param {GameView} state */
export function offerExport(caller, access, state) {
  const save = async () => download(await api.gcg(caller), `slovoteka-${caller.id}.gcg`);
  /** It covers the board, so the next tap or key puts it away. @param {unknown} error */
  function complain(error) {
    showText("status", explain(error));
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => showText("status", null), { once: true });
  }
  byId("export").addEventListener("click", () => save().catch(complain));
  byId("save-game").hidden = !maySave(access, state);
  byId("save-game").addEventListener("click", () => saveGame(access).catch(complain));
}
