// The tab's title, which calls a player who is looking elsewhere.
import { t } from "../lib/messages.js";

/** @import {Table} from "./table.js" */

const plain = document.title;

/** @param {Table | null} table */
export function showTitle(table) {
  const call = table?.owesVote ? "title-vote" : table?.isOwnTurn ? "table-your-turn" : null;
  document.title = call && table?.state.devices ? `● ${t(call)} · ${plain}` : plain;
}
