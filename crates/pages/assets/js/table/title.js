// The tab's title, which calls a player who is looking elsewhere.
import { t } from "../lib/messages.js";

/** @import {Desk} from "./desk.js" */

const plain = document.title;

/** @param {Desk | null} desk */
export function showTitle(desk) {
  const call = desk?.owesVote ? "title-vote" : desk?.isOwnTurn ? "table-your-turn" : null;
  document.title = call && desk?.state.devices ? `● ${t(call)} · ${plain}` : plain;
}
