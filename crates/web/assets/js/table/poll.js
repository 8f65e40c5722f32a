// Asking the table, and answering it.
import { explain, Refusal } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { send } from "./actions.js";
import { question, turnLine } from "./log.js";

/** @import {Poll} from "../lib/types.js" */
/** @import {Desk} from "./desk.js" */

/**
 * At one screen nobody else gets a vote, so the page asks whether they all agree.
 * @param {Desk} desk @param {"words" | "appeal" | "take_back"} ask
 */
export async function askTable(desk, ask) {
  const { version, devices, turns } = desk.state;
  const body = ask === "words" ? { ask, play: desk.hand.placements() } : { ask };
  if (!devices) {
    const [kind, last] = [ask === "take_back" ? "undo" : "allow", turns.at(-1)];
    const text = t(`${kind}-text`, { turn: last ? turnLine(desk.state, last) : "" });
    if (!(await confirmed({ title: t(`${kind}-title`), text, yes: t("poll-all-agree") }))) return;
  }
  send(desk, "/polls", body, version);
}

/** @param {Desk} desk @param {boolean} agree */
async function vote(desk, agree) {
  try {
    if (desk.poll) desk.receive(await desk.call("/votes", { poll: desk.poll.id, agree }));
  } catch (error) {
    // Then the answer is in already, and the stream brings what came of it.
    if (error instanceof Refusal && error.code === "no_poll") return;
    showText("poll-status", explain(error));
  }
}

/** @param {Desk} desk @param {Poll} poll */
function showPoll({ state, owesVote, isPlaying }, poll) {
  const last = state.turns.at(-1);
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

/** @param {Desk} desk */
export function followPoll(desk) {
  const panel = byId("poll");
  for (const [id, agree] of Object.entries({ "vote-yes": true, "vote-no": false })) {
    // The second half of a double tap was meant for the button that was there before.
    byId(id).addEventListener("click", ({ detail }) => detail < 2 && vote(desk, agree));
  }
  desk.addEventListener("state", () => {
    const isNews = desk.poll && panel.hidden;
    if (!desk.poll && panel.contains(document.activeElement))
      byId("board").querySelector("[tabindex='0']")?.closest("div")?.focus({ preventScroll: true });
    panel.hidden = !desk.poll;
    if (desk.poll) showPoll(desk, desk.poll);
    if (isNews && desk.isPlaying) panel.focus();
  });
}
