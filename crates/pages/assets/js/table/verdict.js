// What the tiles on the board would come to. The server judges: the page holds no rules.
import { howToLay, say, sayPlay } from "../board/verdict.js";
import { api } from "../lib/api.js";
import { element } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { isBotToMove, latestExchange } from "./bots.js";
import { showDispute } from "./dispute.js";
import { hintLines } from "./hints.js";
import { isKept } from "./house-words.js";
import { asideLine, latestAside, sums, turnLine } from "./log.js";

/** @import {Verdict} from "#api" */
/** @import {Table} from "./table.js" */

/** @param {Table} table @param {Partial<Verdict>} verdict */
function show(table, { play, refusal }, complaint = table.complaint) {
  showDispute(table, refusal?.error);
  if (complaint || refusal) return say("bad", complaint || refusal?.message);
  if (play) {
    const parts = [...play.words.map(({ points }) => points), ...(play.bonus ? [play.bonus] : [])];
    const sum = parts.length === 1 ? sums(play)[0] : `${parts.join(" + ")} = ${play.points}`;
    if (!table.rules.switches.strict) return sayPlay("good", play, sum);
    return sayPlay("plain", play, `${sum} · ${t("hint-unchecked")}`);
  }
  const [hint, more] = hintLines(table) ?? [];
  if (hint) return say("plain", element("strong", {}, hint), more && element("span", {}, more));
  const exchange = exchangeLines(table);
  if (exchange)
    return say(
      "plain",
      ...exchange.map((line) => line && element("span", { class: "news" }, line)),
    );
  const last = table.state.turns.at(-1);
  if (last?.refused && !latestAside(table.state)) {
    const { name } = table.state.players[last.seat];
    return say("bad", t("hint-turn-lost", { name, words: last.refused.join(", ") }));
  }
  const lines = [news(table), advice(table)];
  say("plain", ...lines.map((line) => line && element("span", {}, line)));
}

/** A person's turn, and under it what the bots made of theirs. @param {Table} table */
function exchangeLines({ state, isWatching }) {
  const { personal, replies } = latestExchange(state);
  const isThinking = isBotToMove(state);
  if (isWatching || (!isThinking && (replies.length === 0 || latestAside(state)))) return null;
  const answers = replies.map((turn) => turnLine(state, turn));
  if (isThinking) answers.push(t("bot-thinking", { name: state.players[state.to_move].name }));
  return [personal && turnLine(state, personal), answers.join(" · ")];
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
function advice(table) {
  const { turns, devices, players, to_move } = table.state;
  if (players[to_move].free) return t("hint-seat-free");
  if (table.isCovered) return t("hint-covered");
  if (!table.canLay) return null;
  if (!table.isOwnTurn) return t(devices ? "hint-try" : "hint-waiting");
  const isFirst = turns.every((turn) => turn.kind !== "play");
  if (devices) return t(isFirst ? "hint-your-first" : "hint-your-next");
  return howToLay(isFirst);
}

/** @param {Table} table */
export function followVerdict(table) {
  let latest = 0;
  table.addEventListener("change", async () => {
    const own = ++latest;
    const play = table.isHintAsked && table.state.hint ? [] : table.laid;
    if (play.length === 0 || table.complaint) return show(table, {});
    try {
      const verdict = await api.preview({ ...table.caller, body: { play, seat: table.seat } });
      if (own === latest) show(table, verdict);
    } catch (error) {
      if (own === latest) show(table, {}, explain(error));
    }
  });
}
