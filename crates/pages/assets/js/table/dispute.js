// The one button beside the verdict: dispute or keep a word, ask its meaning, or follow a hint.
import { wordsAt } from "../board/squares.js";
import { isOwner } from "../lib/access.js";
import { byId, showText } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";
import { t } from "../lib/messages.js";
import { pass } from "./actions.js";
import { isAlone, latestExchange } from "./bots.js";
import { layHint, shownHint } from "./hints.js";
import { isKept, keepWords } from "./house-words.js";
import { askTable } from "./poll.js";

/** @import {Desk} from "./desk.js" */

const DISPUTABLE = ["not_a_word", "rare_word"];

/** @param {Desk} desk @param {string | undefined} refusal */
function offer(desk, refusal) {
  const { turns, own_seats, can_take_back } = desk.state;
  if (refusal && DISPUTABLE.includes(refusal) && desk.isOwnTurn) {
    const label = isAlone(desk.state) ? "bot-allow" : "dispute-ask";
    return { label, act: () => askTable(desk, "words") };
  }
  if (desk.canLay && desk.hand.laidTiles().length > 0) return null;
  const words = desk.canLay && desk.cursor ? wordsAt(turns, desk.cursor) : [];
  if (words.length > 0) return { label: "meaning-ask", act: () => showMeaning(words) };
  const hint = shownHint(desk);
  const hinted = hint?.play;
  if (hinted) return { label: "hints-lay", act: () => layHint(desk, hinted) };
  if (hint && !hint.place) return { label: "hints-swap", act: () => pass(desk) };
  const { personal: last, replies } = latestExchange(desk.state);
  if (!last) return null;
  const mayAppeal = last.kind === "misplay" && replies.length === 0 && can_take_back;
  if (mayAppeal && own_seats.includes(last.seat))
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
