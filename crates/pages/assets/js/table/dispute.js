// The one button beside the verdict: dispute or keep a word, ask its meaning, or follow a hint.
import { wordsAt } from "../draft/squares.js";
import { byId, showText } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";
import { t } from "../lib/messages.js";
import { pass } from "./actions.js";
import { isAlone, latestExchange, mayAsk } from "./bots.js";
import { shownHint } from "./hints.js";
import { isKept, keepWords } from "./house-words.js";
import { askTable } from "./poll.js";

/** @import {Explanation} from "#api" */
/** @import {Table} from "./table.js" */

/** @type {Explanation["error"][]} */
const DISPUTABLE = ["not_a_word", "rare_word"];

/** @param {Table} table @param {Explanation | null} [refusal] */
function offer(table, refusal) {
  const { turns, own_seats, can_take_back } = table.state;
  if (refusal && DISPUTABLE.includes(refusal.error) && table.isOwnTurn && mayAsk(table)) {
    const label = isAlone(table.state) ? "bot-allow" : "dispute-ask";
    return { label, act: () => askTable(table, "words", refusal) };
  }
  if (table.laid.length > 0 && !table.isHintAsked) return null;
  const cursor = table.canLay && !table.isHintAsked && table.draft.cursor;
  const words = cursor ? wordsAt(turns, cursor) : [];
  if (words.length > 0) return { label: "meaning-ask", act: () => showMeaning(words) };
  const hint = shownHint(table);
  const tiles = hint?.play?.tiles;
  if (tiles) return { label: "hints-lay", act: () => table.input({ type: "lay-play", tiles }) };
  if (hint && (!hint.place || hint.swap !== null))
    return { label: "hints-swap", act: () => pass(table) };
  const { personal: last } = latestExchange(table.state);
  if (!last || table.laid.length > 0) return null;
  const mayAppeal = last.kind === "misplay" && can_take_back && mayAsk(table);
  if (mayAppeal && own_seats.includes(last.seat))
    return { label: "dispute-appeal", act: () => askTable(table, "appeal", last.refusal) };
  const allowed = (last.kind === "play" && last.unlisted) || [];
  if (table.access.isOwner && !allowed.every(isKept))
    return { label: "played-keep-offer", act: () => keepWords(table, allowed) };
  return null;
}

/** @param {Table} table @param {Explanation | null} [refusal] of the tiles on the board */
export function showDispute(table, refusal) {
  const offered = offer(table, refusal);
  showText("dispute", offered && t(offered.label));
  byId("dispute").onclick = offered?.act ?? null;
}
