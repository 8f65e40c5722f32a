// Asking the table, and answering it.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isAlone, latestExchange } from "./bots.js";
import { question, turnLine } from "./log.js";
import { deliver, send } from "./requests.js";
import { momentOf } from "./table.js";

/** @import {Explanation, GameView, NewPoll, PollView} from "#api" */
/** @import {Table} from "./table.js" */

/** @param {GameView} state @param {NewPoll["ask"]} ask @param {Explanation} [refusal] */
function confirmation(state, ask, refusal) {
  const [alone, isUndo] = [isAlone(state), ask === "take_back"];
  const { personal, replies } = latestExchange(state);
  const text = [
    refusal?.message,
    isUndo && t("undo-text", { turn: personal ? turnLine(state, personal) : "" }),
    !isUndo && t(alone ? "bot-allow-text" : "allow-text"),
    ask !== "words" && replies.length > 0 && t("bot-undo-text", { count: replies.length }),
  ];
  return {
    title: t(isUndo ? "undo-title" : "allow-title"),
    text: text.filter(Boolean).join(" "),
    yes: t(alone ? (isUndo ? "bot-undo" : "bot-allow") : "poll-all-agree"),
  };
}

/** @param {Table} table @param {Omit<NewPoll, "version">} body @param {GameView} at */
export function sendQuestion(table, body, at = table.state) {
  // It is put, or with nobody to vote it is granted. Another's turn does neither.
  const isSettled = (/** @type {GameView} */ now) => {
    const isPut = now.poll && now.poll.id > at.version && now.own_seats.includes(now.poll.asker);
    const isLaid = body.ask === "words" && momentOf(now) !== momentOf(at);
    const isUndone = now.asides.slice(at.asides.length).some(({ kind }) => kind === "taken_back");
    return Boolean(isPut) || isLaid || isUndone || now.finished;
  };
  return send(table, api.poll, body, { at, isSettled, isTurn: body.ask === "words" });
}

/**
 * At one screen, or among bots, nobody else gets a vote, so the page asks to confirm.
 * @param {Table} table @param {"words" | "appeal" | "take_back"} ask
 * @param {Explanation} [refusal] what the list has against the words
 */
export async function askTable(table, ask, refusal) {
  const { state } = table;
  const body = { ask, play: ask === "words" ? table.laid : undefined };
  const hasVoters = state.devices && !isAlone(state);
  if (!hasVoters && !(await confirmed(confirmation(state, ask, refusal)))) return;
  sendQuestion(table, body, state);
}

/** @param {Table} table @param {boolean} agree @param {Element} button */
function vote(table, agree, button) {
  if (!table.poll) return;
  const { id } = table.poll;
  const isSettled = () => table.poll?.id !== id || (agree && !table.owesVote);
  deliver(table, api.vote({ ...table.caller, body: { poll: id, agree } }), { isSettled, button });
}

/** @param {Table} table @param {PollView} poll */
function showPoll({ state, owesVote, isPlaying }, poll) {
  const last = latestExchange(state).personal;
  const names = poll.awaited.map((seat) => state.players[seat].name).join(", ");
  const detail = [
    poll.refusal?.message.replace(/\.$/, ""),
    poll.play && t("points", { count: poll.play.points }),
    poll.ask === "take_back" && last && turnLine(state, last),
    t("poll-awaited", { names }),
  ];
  showText("poll-question", question(state, poll));
  showText("poll-detail", detail.filter(Boolean).join(" · "));
  const no = state.own_seats.includes(poll.asker) ? "poll-withdraw" : "poll-retract";
  showText("vote-no", isPlaying ? t(owesVote ? "poll-no" : no) : null);
  byId("vote-yes").hidden = !owesVote;
}

/** @param {Table} table */
export function followPoll(table) {
  const panel = byId("poll");
  for (const [id, agree] of Object.entries({ "vote-yes": true, "vote-no": false })) {
    // The second half of a double tap was meant for the button that was there before.
    byId(id).addEventListener("click", ({ detail }) => detail < 2 && vote(table, agree, byId(id)));
  }
  table.addEventListener("state", () => {
    const isNews = table.poll && panel.hidden;
    panel.hidden = !table.poll;
    if (table.poll) showPoll(table, table.poll);
    if (isNews && table.isPlaying) panel.focus();
  });
  table.addEventListener("change", () => showText("poll-status", table.poll && table.complaint));
}
