// The game's menu: what is done seldom.
import { isOwner } from "../lib/access.js";
import { explain } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { ask, byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { deliver, send } from "./actions.js";
import { isAlone } from "./bots.js";
import { openHouseWords } from "./house-words.js";
import { askTable } from "./poll.js";

/** @import {Desk} from "./desk.js" */

/** @param {Desk} desk */
const proposeFinish = (desk) => send(desk, "/polls", { ask: "finish" });

/** @param {string} text @param {string} yes */
const confirmFinish = (text, yes) =>
  confirmed({ title: t("finish-title"), text: t(text), yes: t(yes), no: t("finish-cancel") });

/** The host's word needs no vote. @param {Desk} desk @param {string} text */
async function finish(desk, text) {
  if (!(await confirmFinish(text, "finish-confirm"))) return;
  const body = { version: desk.state.version };
  // A host who plays too sees the game through the seat's stream, not through this answer.
  await desk.access
    .call("host", "/finish", { body })
    .catch((error) => desk.changed(explain(error)));
}

/** @param {Desk} desk */
async function resign(desk) {
  const { seat } = desk;
  const text = t("resign-text", { name: desk.state.players[seat].name });
  const texts = { title: t("resign-title"), text, yes: t("table-resign"), no: t("finish-cancel") };
  if (await confirmed(texts)) deliver(desk, "/resign", { seat });
}

/** Those who choose to play on are asked again only after another round. @param {Desk} desk */
function offerFinishWhenStalled(desk) {
  let nextOffer = 0;
  desk.addEventListener("state", async () => {
    const { stalled, turns, players, devices } = desk.state;
    if (!stalled || turns.length < nextOffer || !desk.isOwnTurn) return;
    nextOffer = turns.length + players.length;
    if (!devices && desk.role === "host") finish(desk, "finish-stalled");
    else if (await confirmFinish("finish-stalled", "table-propose-finish")) proposeFinish(desk);
  });
}

/** @param {Desk} desk @param {() => void} openLobby */
export function listenToMenu(desk, openLobby) {
  const isHost = () => desk.access.isHost && desk.role !== "guest";
  const mayAsk = () => desk.isPlaying && !desk.poll;
  /** @type {Record<string, {isOffered: () => boolean, act: () => unknown}>} */
  const items = {
    seats: { isOffered: () => isHost() || desk.state.devices, act: openLobby },
    undo: {
      isOffered: () => mayAsk() && desk.state.can_take_back,
      act: () => askTable(desk, "take_back"),
    },
    words: {
      isOffered: () => isOwner && desk.state.turns.some(({ kind }) => kind === "play"),
      act: () => openHouseWords(desk),
    },
    "propose-finish": {
      isOffered: () => mayAsk() && desk.role === "seat",
      act: async () => {
        // With nobody to vote, the proposal ends the game at once.
        if (!isAlone(desk.state) || (await confirmFinish("finish-text", "finish-confirm")))
          proposeFinish(desk);
      },
    },
    resign: { isOffered: () => desk.isPlaying, act: () => resign(desk) },
    finish: {
      isOffered: () => isHost() && !desk.state.finished,
      act: () => finish(desk, "finish-text"),
    },
  };
  const more = byId("more", HTMLButtonElement);
  more.disabled = false;
  more.addEventListener("click", async () => items[await ask("more-dialog")]?.act());
  desk.addEventListener("state", () => {
    for (const [name, { isOffered }] of Object.entries(items))
      byId(`menu-${name}`).hidden = !isOffered();
  });
  offerFinishWhenStalled(desk);
}
