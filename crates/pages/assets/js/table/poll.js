// Asking the table, and answering it.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain, Refusal } from "../lib/refusal.js";
import { send } from "./actions.js";
import { isAlone, latestExchange } from "./bots.js";
import { question, turnLine } from "./log.js";

/** @import {GameView, PollView} from "#api" */
/** @import {Table} from "./table.js" */

/** @param {GameView} state @param {boolean} isUndo */
function confirmation(state, isUndo) {
  const alone = isAlone(state);
  const yes = t(alone ? (isUndo ? "bot-undo" : "bot-allow") : "poll-all-agree");
  if (!isUndo)
    return { title: t("allow-title"), text: t(alone ? "bot-allow-text" : "allow-text"), yes };
  const { personal, replies } = latestExchange(state);
  const turn = personal ? turnLine(state, personal) : "";
  const text = [
    t("undo-text", { turn }),
    replies.length > 0 && t("bot-undo-text", { count: replies.length }),
  ];
  return { title: t("undo-title"), text: text.filter(Boolean).join(" "), yes };
}

/**
 * At one screen, or among bots, nobody else gets a vote, so the page asks to confirm.
 * @param {Table} table @param {"words" | "appeal" | "take_back"} ask
 */
export async function askTable(table, ask) {
  const { state } = table;
  const { version } = state;
  const body = { ask, play: ask === "words" ? table.laid : undefined };
  const hasVoters = state.devices && !isAlone(state);
  if (!hasVoters && !(await confirmed(confirmation(state, ask === "take_back")))) return;
  send(table, api.poll, body, version);
}

/** @param {Table} table @param {boolean} agree */
async function vote(table, agree) {
  try {
    if (!table.poll) return;
    table.receive(await api.vote({ ...table.caller, body: { poll: table.poll.id, agree } }));
  } catch (error) {
    // Then the answer is in already, and the stream brings what came of it.
    if (error instanceof Refusal && error.code === "no_poll") return;
    showText("poll-status", explain(error));
  }
}

/** @param {Table} table @param {PollView} poll */
function showPoll({ state, owesVote, isPlaying }, poll) {
  const last = latestExchange(state).personal;
  const names = poll.awaited.map((seat) => state.players[seat].name).join(", ");
  const detail = [
    poll.play && t("points", { count: poll.play.points }),
    poll.ask === "take_back" && last && turnLine(state, last),
    t("poll-awaited", { names }),
  ];
  showText("poll-question", question(state, poll));
  showText("poll-detail", detail.filter(Boolean).join(" · "));
  showText("poll-status", null);
  const no = state.own_seats.includes(poll.asker) ? "poll-withdraw" : "poll-retract";
  showText("vote-no", isPlaying ? t(owesVote ? "poll-no" : no) : null);
  byId("vote-yes").hidden = !owesVote;
}

/** @param {Table} table */
export function followPoll(table) {
  const panel = byId("poll");
  for (const [id, agree] of Object.entries({ "vote-yes": true, "vote-no": false })) {
    // The second half of a double tap was meant for the button that was there before.
    byId(id).addEventListener("click", ({ detail }) => detail < 2 && vote(table, agree));
  }
  table.addEventListener("state", () => {
    const isNews = table.poll && panel.hidden;
    panel.hidden = !table.poll;
    if (table.poll) showPoll(table, table.poll);
    if (isNews && table.isPlaying) panel.focus();
  });
}
