// The game's menu: what is done seldom.
import { ask, byId } from "../lib/dom.js";
import { maySave, saveGame } from "../lib/game-file.js";
import { isApp } from "../lib/home.js";
import { explain } from "../lib/refusal.js";
import { showSending } from "../lib/sending.js";
import { mayAsk } from "./bots.js";
import { finish, proposeFinish, resign } from "./ending.js";
import { openHouseWords } from "./house-words.js";
import { mayPause, setPaused } from "./pause.js";
import { askTable } from "./poll.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table @param {() => void} openLobby */
export function listenToMenu(table, openLobby) {
  /** @type {Record<string, {isOffered: () => boolean, act: () => unknown}>} */
  const items = {
    pause: { isOffered: () => mayPause(table), act: () => setPaused(table, true) },
    seats: { isOffered: () => !isApp && (table.isHost || table.state.devices), act: openLobby },
    undo: {
      isOffered: () => mayAsk(table) && table.state.can_take_back,
      act: () => askTable(table, "take_back"),
    },
    words: {
      isOffered: () =>
        table.access.isOwner && table.state.turns.some(({ kind }) => kind === "play"),
      act: () => openHouseWords(table),
    },
    save: {
      isOffered: () => maySave(table.access, table.state),
      act: () =>
        showSending(saveGame(table.access)).catch((error) => table.changed(explain(error))),
    },
    "propose-finish": {
      isOffered: () => mayAsk(table) && table.role === "seat",
      act: () => proposeFinish(table),
    },
    resign: { isOffered: () => table.isPlaying, act: () => resign(table) },
    finish: { isOffered: () => table.isHost && !table.state.finished, act: () => finish(table) },
  };
  const more = byId("more", HTMLButtonElement);
  more.disabled = false;
  more.addEventListener("click", async () => items[await ask("more-dialog")]?.act());
  table.addEventListener("state", () => {
    for (const [name, { isOffered }] of Object.entries(items))
      byId(`menu-${name}`).hidden = !isOffered();
    byId("own-page").hidden = table.role !== "seat" || !table.state.players[table.seat].remembered;
  });
}
