// The buttons under the rack, and sending what they do.
import { explain, Refusal } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { askSwap } from "./swap.js";

/** @import {Desk} from "./desk.js" */

const CONFLICT = 409;
/** The versions that a change is on its way for. The stream may bring the next one first. */
const sending = new Set();

/** Makes a request that answers with the state. @param {Desk} desk @param {string} route @param {object} body */
export async function deliver(desk, route, body) {
  try {
    desk.receive(await desk.call(route, body));
  } catch (error) {
    const isStale = error instanceof Refusal && error.status === CONFLICT;
    if (isStale) desk.receive(await desk.call("").catch(() => desk.state));
    desk.changed(explain(error));
  }
}

/**
 * Sends a change that was meant for `version`, so that a repeat of it can never apply twice.
 * @param {Desk} desk @param {string} route @param {object} body
 */
export async function send(desk, route, body, version = desk.state.version) {
  if (sending.has(version)) return;
  sending.add(version);
  await deliver(desk, route, { version, ...body }).finally(() => sending.delete(version));
}

/** @param {Desk} desk */
export function play(desk) {
  const tiles = desk.hand.placements();
  if (desk.isOwnTurn && tiles.length > 0) send(desk, "/turns", { play: tiles });
}

/** @param {Desk} desk */
export async function pass(desk) {
  const { hand, state } = desk;
  const swapped = await askSwap(desk);
  if (!swapped) return;
  desk.takeAllBack();
  hand.offer(swapped);
  send(desk, "/turns", { exchange: swapped.map((tile) => tile.symbol).join("") }, state.version);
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
  };
  for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);

  desk.addEventListener("change", () => {
    const hasLaid = desk.hand.laidTiles().length > 0;
    const enabled = {
      play: desk.isOwnTurn && hasLaid,
      pass: desk.isOwnTurn,
      shuffle: desk.canLay,
      recall: desk.canLay && hasLaid,
    };
    for (const [id, isEnabled] of Object.entries(enabled))
      byId(id, HTMLButtonElement).disabled = !isEnabled;
  });
}
