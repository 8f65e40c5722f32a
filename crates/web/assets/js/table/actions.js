// The buttons that change the game.
import { tileElement, tileLabel } from "../board/pieces.js";
import { explain, Refusal } from "../lib/api.js";
import { ask, byId, element, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";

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
  const { hand, rules, state } = desk;
  const marked = new Set(hand.tiles.filter((tile) => tile.picked || tile.laid));
  const swap = byId("swap", HTMLButtonElement);
  const showCount = () => {
    swap.disabled = marked.size === 0;
    swap.textContent = t(swap.disabled ? "pass-swap-none" : "pass-swap", { count: marked.size });
  };
  const slots = hand.tiles.map((tile) => {
    const attributes = {
      class: "slot",
      type: "button",
      "aria-label": tileLabel(rules, tile.symbol),
      "aria-pressed": String(marked.has(tile)),
    };
    const slot = element("button", attributes, tileElement(rules, tile.symbol));
    slot.addEventListener("click", () => {
      if (!marked.delete(tile)) marked.add(tile);
      slot.setAttribute("aria-pressed", String(marked.has(tile)));
      showCount();
    });
    return slot;
  });
  fill(byId("swap-rack"), ...slots);
  showCount();

  const choice = await ask("pass-dialog");
  if (!choice) return;
  const swapped = choice === "swap" ? [...marked] : [];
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
