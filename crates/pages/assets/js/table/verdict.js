// What the tiles on the board would come to. The server judges: the page holds no rules.
import { howToLay, say, sayPlay } from "../board/verdict.js";
import { api } from "../lib/api.js";
import { element, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { isBotToMove, latestExchange } from "./bots.js";
import { showDispute } from "./dispute.js";
import { endingNear } from "./ending.js";
import { hintLines } from "./hints.js";
import { isKept } from "./house-words.js";
import { asideLine, latestAside, sums, turnLine } from "./log.js";

/** @import {PlayView, TurnView, Verdict} from "#api" */
/** @import {Table} from "./table.js" */

/** How long the verdict on other tiles may stay while the server thinks. */
const STALE_MS = 400;

/** @param {"plain" | "bad"} tone @param {(string | null | undefined | false)[]} lines */
function sayLines(tone, lines, look = "") {
  say(tone, ...lines.map((line) => line && element("span", { class: look || null }, line)));
}

/** Only a play that would count now is green. @param {Table} table @param {PlayView} play */
function showPlay({ rules, isOwnTurn, notice }, play) {
  const parts = [...play.words.map(({ points }) => points), ...(play.bonus ? [play.bonus] : [])];
  const sum = parts.length === 1 ? sums(play)[0] : `${parts.join(" + ")} = ${play.points}`;
  const doubt = !isOwnTurn ? "hint-trial" : rules.switches.strict && "hint-unchecked";
  const remark = [notice || sum, doubt && t(doubt)].filter(Boolean).join(" · ");
  sayPlay(doubt ? "plain" : "good", play, remark);
}

/** @param {Table} table @param {Partial<Verdict>} verdict */
function show(table, { play, refusal }, complaint = table.complaint) {
  showDispute(table, refusal);
  if (complaint) return say("bad", complaint);
  if (refusal) return sayLines("bad", [table.notice, refusal.message]);
  if (play) return showPlay(table, play);
  const [hint, more] = hintLines(table) ?? [];
  if (hint) return say("plain", element("strong", {}, hint), more && element("span", {}, more));
  const { state, notice } = table;
  const warning = standstill(table) ?? endingNear(table);
  const exchange = !notice && exchangeLines(table);
  if (exchange) return sayLines("plain", [...exchange, warning], "news");
  const last = state.turns.at(-1);
  if (last?.refused && !latestAside(state))
    return sayLines("bad", [notice || lostTurn(table, last), warning]);
  const lines = [notice || news(table), warning ?? advice(table)];
  sayLines("plain", lines, notice || warning ? "news" : "");
}

/** @param {Table} table @param {TurnView} turn */
function lostTurn({ state }, { seat, refusal, refused = [] }) {
  const reason = refusal?.message ?? t("turn-misplay", { words: refused.join(", ") });
  return t("hint-turn-lost", { name: state.players[seat].name, reason });
}

/** A person's turn, and under it what the bots made of theirs. @param {Table} table */
function exchangeLines(table) {
  const { state, isWatching } = table;
  const { personal, replies } = latestExchange(state);
  const isThinking = isBotToMove(state);
  if (isWatching || (!isThinking && (replies.length === 0 || latestAside(state)))) return null;
  const answers = replies.map((turn) => turnLine(state, turn));
  if (isThinking) answers.push(t("bot-thinking", { name: state.players[state.to_move].name }));
  const own = personal?.refused ? lostTurn(table, personal) : personal && turnLine(state, personal);
  return [own, answers.join(" · ")];
}

/** What a player might have missed: on a phone the list of turns is out of sight. @param {Table} table */
function news({ state, isWatching }) {
  const [last, aside] = [state.turns.at(-1), latestAside(state)];
  if (aside) return asideLine(state, aside);
  if (last?.kind === "play" && last.unlisted?.length) {
    const key = last.unlisted.every(isKept) ? "hint-kept" : "turn-allowed";
    return t(key, { words: last.unlisted.join(", ") });
  }
  const isTold = last?.kind === "timeout" || (state.devices && !isWatching);
  return last && isTold ? turnLine(state, last) : null;
}

/** @param {Table} table */
function standstill({ state, isPlaying }) {
  if (state.players[state.to_move].free) return t("hint-seat-free");
  // A player who reads this is not away, though their stream may not be open yet.
  return state.waiting === "away" && !isPlaying ? t("away-text") : null;
}

/** @param {Table} table */
function advice(table) {
  const { turns, devices } = table.state;
  if (table.isCovered) return t("hint-covered");
  if (!table.canLay) return null;
  if (!table.isOwnTurn) return t(devices ? "hint-try" : "hint-waiting");
  const isFirst = turns.every((turn) => turn.kind !== "play");
  if (devices) return t(isFirst ? "hint-your-first" : "hint-your-next");
  return howToLay(isFirst);
}

/** @param {string} key of what is being waited for */
function showWait(key) {
  showText("dispute", null);
  say("plain", t(key));
}

/** @param {Table} table */
export function followVerdict(table) {
  let latest = 0;
  table.addEventListener("change", async () => {
    const own = ++latest;
    if (table.isSendingTurn && !table.complaint) return showWait("request-sending");
    const play = table.isHintAsked && table.state.hint ? [] : table.laid;
    if (play.length === 0 || table.complaint) return show(table, {});
    const slow = setTimeout(() => own === latest && showWait("request-checking"), STALE_MS);
    try {
      const verdict = await api.preview({ ...table.caller, body: { play, seat: table.seat } });
      if (own === latest) show(table, verdict);
    } catch (error) {
      if (own === latest) show(table, {}, explain(error));
    }
    clearTimeout(slow);
  });
}
