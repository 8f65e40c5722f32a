// The buttons under the rack, and sending what they do.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { showSending } from "../lib/sending.js";
import { send } from "./requests.js";
import { askSwap } from "./swap.js";
import { momentOf } from "./table.js";

/** @import {GameView, LaidTile} from "#api" */
/** @import {Table} from "./table.js" */

/**
 * @param {Table} table @param {{play: LaidTile[]} | {exchange: string}} turn
 * @param {GameView} at the state that it was chosen in @param {string} buttonId
 */
function takeTurn(table, turn, at, buttonId) {
  const isSettled = (/** @type {GameView} */ now) => now.finished || momentOf(now) !== momentOf(at);
  return send(table, api.takeTurn, turn, { at, isSettled, isTurn: true, button: byId(buttonId) });
}

/** On the last scoreless turn, asks before a play that may score nothing. @param {Table} table */
async function acceptsEnding({ caller, laid, rules }) {
  const preview = api.preview({ ...caller, body: { play: laid } });
  const { play } = await showSending(preview, byId("play"));
  if (!play || (play.points > 0 && !rules.switches.strict)) return true;
  const text = t(play.points > 0 ? "ending-if-refused" : "ending-no-points");
  return confirmed({ title: t("ending-title"), text, yes: t("ending-play") });
}

/** @param {Table} table */
export async function play(table) {
  const { state, laid } = table;
  if (!table.isOwnTurn || laid.length === 0) return;
  try {
    if (state.ends_on_pass && !(await acceptsEnding(table))) return;
  } catch (error) {
    return table.changed(explain(error));
  }
  takeTurn(table, { play: laid }, state, "play");
}

/** @param {Table} table */
export async function pass(table) {
  const { state } = table;
  const swapped = await askSwap(table);
  if (!swapped) return;
  table.input({ type: "offer", ids: swapped.map(({ id }) => id) });
  takeTurn(table, { exchange: swapped.map((tile) => tile.symbol).join("") }, state, "pass");
}

/** @param {Table} table */
export function listenToButtons(table) {
  byId("play").addEventListener("click", () => play(table));
  byId("pass").addEventListener("click", () => pass(table));
  let { moment } = table;
  table.addEventListener("change", () => {
    const hasLaid = table.laid.length > 0;
    const mayMove = table.isOwnTurn && !table.isSendingTurn;
    const enabled = {
      play: mayMove && hasLaid,
      pass: mayMove,
      shuffle: table.canLay,
      recall: hasLaid || (table.canLay && table.draft.cursor !== null),
    };
    for (const [id, isEnabled] of Object.entries(enabled))
      byId(id, HTMLButtonElement).disabled = !isEnabled;
    // The turn has lapsed, or the table is paused, while tiles were being chosen.
    if (!table.isOwnTurn || moment !== table.moment) byId("pass-dialog", HTMLDialogElement).close();
    moment = table.moment;
  });
}
