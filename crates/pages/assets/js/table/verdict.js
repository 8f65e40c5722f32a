// What the tiles on the board would come to. The server judges: the page holds no rules.
import { explain } from "../lib/api.js";
import { byId, element, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { howToLay } from "./advice.js";
import { isBotToMove, latestExchange } from "./bots.js";
import { showDispute } from "./dispute.js";
import { hintLines } from "./hints.js";
import { isKept } from "./house-words.js";
import { asideLine, latestAside, sums, turnLine } from "./log.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Play} from "../lib/types.js" */
/** @import {Desk} from "./desk.js" */

/** @typedef {{play?: Play | null, refusal?: {error?: string, message: string} | null}} Verdict */

/** @param {"plain" | "good" | "bad"} tone @param {Child[]} content */
function say(tone, ...content) {
  byId("verdict").dataset.tone = tone;
  fill(byId("verdict"), ...content);
}

/** @param {Desk} desk @param {Verdict} verdict */
function show(desk, { play, refusal }) {
  showDispute(desk, refusal?.error);
  if (desk.complaint || refusal) return say("bad", desk.complaint || refusal?.message);
  if (play) {
    const headline = `${play.words.map(({ word }) => word).join(", ")} — ${t("points", { count: play.points })}`;
    const parts = [...play.words.map(({ points }) => points), ...(play.bonus ? [play.bonus] : [])];
    const sum = parts.length === 1 ? sums(play)[0] : `${parts.join(" + ")} = ${play.points}`;
    if (desk.rules.switches.strict)
      return say(
        "plain",
        element("b", {}, headline),
        element("span", {}, `${sum} · ${t("hint-unchecked")}`),
      );
    return say("good", element("b", {}, headline), element("span", {}, sum));
  }
  const [hint, more] = hintLines(desk) ?? [];
  if (hint) return say("plain", element("strong", {}, hint), more && element("span", {}, more));
  const exchange = exchangeLines(desk);
  if (exchange)
    return say(
      "plain",
      ...exchange.map((line) => line && element("span", { class: "news" }, line)),
    );
  const last = desk.state.turns.at(-1);
  if (last?.refused && !latestAside(desk.state)) {
    const { name } = desk.state.players[last.seat];
    return say("bad", t("hint-turn-lost", { name, words: last.refused.join(", ") }));
  }
  const lines = [news(desk), advice(desk)];
  say("plain", ...lines.map((line) => line && element("span", {}, line)));
}

/** A person's turn, and under it what the bots made of theirs. @param {Desk} desk */
function exchangeLines({ state, isWatching }) {
  const { personal, replies } = latestExchange(state);
  const isThinking = isBotToMove(state);
  if (isWatching || (!isThinking && (replies.length === 0 || latestAside(state)))) return null;
  const answers = replies.map((turn) => turnLine(state, turn));
  if (isThinking) answers.push(t("bot-thinking", { name: state.players[state.to_move].name }));
  return [personal && turnLine(state, personal), answers.join(" · ")];
}

/** What a player might have missed: on a phone the list of turns is out of sight. @param {Desk} desk */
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

/** @param {Desk} desk */
function advice(desk) {
  const { turns, devices, players, to_move } = desk.state;
  if (players[to_move].free) return t("hint-seat-free");
  if (desk.isCovered) return t("hint-covered");
  if (!desk.canLay) return null;
  if (!desk.isOwnTurn) return t(devices ? "hint-try" : "hint-waiting");
  const isFirst = turns.every((turn) => turn.kind !== "play");
  if (devices) return t(isFirst ? "hint-your-first" : "hint-your-next");
  return howToLay(isFirst);
}

/** @param {Desk} desk */
export function followVerdict(desk) {
  let latest = 0;
  desk.addEventListener("change", async () => {
    const own = ++latest;
    const play = desk.canLay ? desk.hand.placements() : [];
    if (play.length === 0 || desk.complaint) return show(desk, {});
    const verdict = await desk
      .call("/preview", { play, seat: desk.seat })
      .catch((error) => ({ refusal: { message: explain(error) } }));
    if (own === latest) show(desk, verdict);
  });
}
