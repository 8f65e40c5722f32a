// The buttons that change the game.
import { explain, Refusal } from "../lib/api.js";
import { ask, byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { askSwap } from "./swap.js";

/** @import {Desk} from "./desk.js" */

const CONFLICT = 409;
/** The versions that a change is on its way for. The stream may bring the next one first. */
const sending = new Set();

/**
 * Sends a change that was meant for `version`, so that a repeat of it can never apply twice.
 * @param {Desk} desk @param {string} route @param {object} body
 */
export async function send(desk, route, body, version = desk.state.version) {
  if (sending.has(version)) return;
  sending.add(version);
  try {
    desk.receive(await desk.call(route, { version, ...body }));
  } catch (error) {
    const isStale = error instanceof Refusal && error.status === CONFLICT;
    if (isStale) desk.receive(await desk.call("").catch(() => desk.state));
    desk.changed(explain(error));
  } finally {
    sending.delete(version);
  }
}

/** @param {Desk} desk */
export function play(desk) {
  const tiles = desk.hand.placements();
  if (desk.isOwnTurn && tiles.length > 0) send(desk, "/turns", { play: tiles });
}

/** @param {Desk} desk */
async function pass(desk) {
  const { hand, state } = desk;
  const swapped = await askSwap(desk);
  if (!swapped) return;
  desk.takeAllBack();
  hand.offer(swapped);
  send(desk, "/turns", { exchange: swapped.map((tile) => tile.symbol).join("") }, state.version);
}

/** @param {Desk} desk @param {string} text */
async function finish(desk, text) {
  byId("finish-text").textContent = text;
  if (await ask("finish-dialog")) send(desk, "/finish", {});
}

/** @param {Desk} desk */
export function listenToButtons(desk) {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    play: () => play(desk),
    pass: () => pass(desk),
    shuffle: () => {
      desk.hand.shuffle();
      desk.changed();
    },
    recall: () => {
      desk.takeAllBack();
      desk.changed();
    },
    more: async () => (await ask("more-dialog")) === "finish" && finish(desk, t("finish-text")),
  };
  for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);

  desk.addEventListener("change", () => {
    const hasLaid = desk.hand.laidTiles().length > 0;
    const enabled = {
      more: true,
      play: desk.isOwnTurn && hasLaid,
      pass: desk.isOwnTurn,
      shuffle: desk.canLay,
      recall: desk.canLay && hasLaid,
    };
    for (const [id, isEnabled] of Object.entries(enabled))
      byId(id, HTMLButtonElement).disabled = !isEnabled;
    byId("finish").hidden = desk.state.finished;
  });

  // Those who choose to play on are asked again only after another round.
  let nextOffer = 0;
  desk.addEventListener("state", () => {
    const { stalled, turns, players } = desk.state;
    if (!stalled || turns.length < nextOffer || !desk.isOwnTurn) return;
    nextOffer = turns.length + players.length;
    finish(desk, t("finish-stalled"));
  });
}
