// The game's menu: what is done seldom.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { ask, byId } from "../lib/dom.js";
import { maySave, saveGame } from "../lib/game-file.js";
import { isApp, isOwner } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { deliver, send } from "./actions.js";
import { isAlone } from "./bots.js";
import { openHouseWords } from "./house-words.js";
import { askTable } from "./poll.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
const proposeFinish = (table) => send(table, api.poll, { ask: "finish" });

/** @param {string} text @param {string} yes */
const confirmFinish = (text, yes) =>
  confirmed({ title: t("finish-title"), text: t(text), yes: t(yes), no: t("finish-cancel") });

/** The host's word needs no vote. @param {Table} table @param {string} text */
async function finish(table, text) {
  if (!(await confirmFinish(text, "finish-confirm"))) return;
  const body = { version: table.state.version };
  // A host who plays too sees the game through the seat's stream, not through this answer.
  await api
    .finish({ ...table.access.as("host"), body })
    .catch((error) => table.changed(explain(error)));
}

/** @param {Table} table */
async function resign(table) {
  const { seat } = table;
  const text = t("resign-text", { name: table.state.players[seat].name });
  const texts = { title: t("resign-title"), text, yes: t("table-resign"), no: t("finish-cancel") };
  if (await confirmed(texts)) deliver(table, api.resign({ ...table.caller, body: { seat } }));
}

/** Those who choose to play on are asked again only after another round. @param {Table} table */
function offerFinishWhenStalled(table) {
  let nextOffer = 0;
  table.addEventListener("state", async () => {
    const { stalled, turns, players, devices } = table.state;
    if (!stalled || turns.length < nextOffer || !table.isOwnTurn) return;
    nextOffer = turns.length + players.length;
    if (!devices && table.role === "host") finish(table, "finish-stalled");
    else if (await confirmFinish("finish-stalled", "table-propose-finish")) proposeFinish(table);
  });
}

/** @param {Table} table @param {() => void} openLobby */
export function listenToMenu(table, openLobby) {
  const isHost = () => table.access.isHost && table.role !== "guest";
  const mayAsk = () => table.isPlaying && !table.poll;
  /** @type {Record<string, {isOffered: () => boolean, act: () => unknown}>} */
  const items = {
    seats: { isOffered: () => !isApp && (isHost() || table.state.devices), act: openLobby },
    undo: {
      isOffered: () => mayAsk() && table.state.can_take_back,
      act: () => askTable(table, "take_back"),
    },
    words: {
      isOffered: () => isOwner && table.state.turns.some(({ kind }) => kind === "play"),
      act: () => openHouseWords(table),
    },
    save: {
      isOffered: () => maySave(table.access, table.state),
      act: () => saveGame(table.access).catch((error) => table.changed(explain(error))),
    },
    "propose-finish": {
      isOffered: () => mayAsk() && table.role === "seat",
      act: async () => {
        // With nobody to vote, the proposal ends the game at once.
        if (!isAlone(table.state) || (await confirmFinish("finish-text", "finish-confirm")))
          proposeFinish(table);
      },
    },
    resign: { isOffered: () => table.isPlaying, act: () => resign(table) },
    finish: {
      isOffered: () => isHost() && !table.state.finished,
      act: () => finish(table, "finish-text"),
    },
  };
  const more = byId("more", HTMLButtonElement);
  more.disabled = false;
  more.addEventListener("click", async () => items[await ask("more-dialog")]?.act());
  table.addEventListener("state", () => {
    for (const [name, { isOffered }] of Object.entries(items))
      byId(`menu-${name}`).hidden = !isOffered();
    byId("own-page").hidden = table.role !== "seat" || !table.state.players[table.seat].remembered;
  });
  offerFinishWhenStalled(table);
}
