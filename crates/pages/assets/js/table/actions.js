// The buttons under the rack, and sending what they do.
import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { explain, Refusal } from "../lib/refusal.js";
import { askSwap } from "./swap.js";

/** @import {AtVersion, GameView} from "#api" */
/** @import {Table} from "./table.js" */

const CONFLICT = 409;
/** The versions that a change is on its way for. The stream may bring the next one first. */
const sending = new Set();

/** Waits for a call that answers with the state. @param {Table} table @param {Promise<GameView>} answer */
export async function deliver(table, answer) {
  try {
    table.receive(await answer);
  } catch (error) {
    const isStale = error instanceof Refusal && error.status === CONFLICT;
    if (isStale) table.receive(await api.game(table.caller).catch(() => table.state));
    table.changed(explain(error));
  }
}

/**
 * Sends a change that was meant for `version`, so that a repeat of it can never apply twice.
 * @template const Body @param {Table} table @param {Body} body
 * @param {(request: Table["caller"] & {body: AtVersion & NoInfer<Body>}) => Promise<GameView>} route
 */
export async function send(table, route, body, version = table.state.version) {
  if (sending.has(version)) return;
  sending.add(version);
  await deliver(table, route({ ...table.caller, body: { version, ...body } })).finally(() =>
    sending.delete(version),
  );
}

/** @param {Table} table */
export function play(table) {
  if (table.isOwnTurn && table.laid.length > 0) send(table, api.takeTurn, { play: table.laid });
}

/** @param {Table} table */
export async function pass(table) {
  const { state } = table;
  const swapped = await askSwap(table);
  if (!swapped) return;
  table.input({ type: "offer", ids: swapped.map(({ id }) => id) });
  send(
    table,
    api.takeTurn,
    { exchange: swapped.map((tile) => tile.symbol).join("") },
    state.version,
  );
}

/** @param {Table} table */
export function listenToButtons(table) {
  byId("play").addEventListener("click", () => play(table));
  byId("pass").addEventListener("click", () => pass(table));
  table.addEventListener("change", () => {
    const hasLaid = table.laid.length > 0;
    const enabled = {
      play: table.isOwnTurn && hasLaid,
      pass: table.isOwnTurn,
      shuffle: table.canLay,
      recall: hasLaid || (table.canLay && table.draft.cursor !== null),
    };
    for (const [id, isEnabled] of Object.entries(enabled))
      byId(id, HTMLButtonElement).disabled = !isEnabled;
  });
}
