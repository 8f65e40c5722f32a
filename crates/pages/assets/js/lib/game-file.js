// Saving one game as a file that any Slovoteka opens.
import { api } from "./api.js";
import { download } from "./download.js";

/** @import {GameView} from "#api" */
/** @import {Access} from "./access.js" */

/** The file shows every rack, so not everyone is offered it. @param {Access} access @param {GameView} state */
export function maySave(access, { started, finished, devices }) {
  return started && (finished || access.isOwner || (access.isHost && !devices));
}

/** @param {Access} access */
export async function saveGame(access) {
  const caller = access.as(access.isHost ? "host" : access.role);
  download(await api.gameFile(caller), `slovoteka-${access.game}.json`);
}
