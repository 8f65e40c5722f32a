// The tab's title, which calls a player who is looking elsewhere.
import { t } from "../lib/messages.js";

/** @import {Table} from "./table.js" */

const plain = document.title;

/** @param {string | null} key of the message */
export function callInTitle(key) {
  document.title = key ? `● ${t(key)} · ${plain}` : plain;
}

/** @param {Table | null} table */
export function showTitle(table) {
  // The call to a rematch stays.
  if (table?.state.rematch) return;
  const call = table?.owesVote ? "title-vote" : table?.isOwnTurn ? "table-your-turn" : null;
  callInTitle(table?.state.devices ? call : null);
}
