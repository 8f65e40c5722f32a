// The one button beside the verdict: ask about a refused word, appeal, or keep an allowed word.
import { isOwner } from "../lib/access.js";
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isKept, keepWords } from "./house-words.js";
import { askTable } from "./poll.js";

/** @import {Desk} from "./desk.js" */

const DISPUTABLE = ["not_a_word", "rare_word"];

/** @param {Desk} desk @param {string | undefined} refusal */
function offer(desk, refusal) {
  const { turns, own_seats, can_take_back } = desk.state;
  const last = turns.at(-1);
  if (refusal && DISPUTABLE.includes(refusal) && desk.isOwnTurn)
    return { label: "dispute-ask", act: () => askTable(desk, "words") };
  if (!last || (desk.canLay && desk.hand.laidTiles().length > 0)) return null;
  if (last.kind === "misplay" && can_take_back && own_seats.includes(last.seat))
    return { label: "dispute-appeal", act: () => askTable(desk, "appeal") };
  const allowed = (last.kind === "play" && last.unlisted) || [];
  if (isOwner && !allowed.every(isKept))
    return { label: "played-keep-offer", act: () => keepWords(desk, allowed) };
  return null;
}

/** @param {Desk} desk @param {string | undefined} refusal the code for the tiles on the board */
export function showDispute(desk, refusal) {
  const offered = offer(desk, refusal);
  showText("dispute", offered && t(offered.label));
  byId("dispute").onclick = offered?.act ?? null;
}
