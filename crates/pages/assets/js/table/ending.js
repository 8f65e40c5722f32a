// Ending a game before its time, or leaving it.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { t } from "../lib/messages.js";
import { isAlone, mayAsk } from "./bots.js";
import { sendQuestion } from "./poll.js";
import { deliver } from "./requests.js";

/** @import {GameView} from "#api" */
/** @import {Table} from "./table.js" */

/** @param {string} text @param {string} yes */
const confirmFinish = (text, yes) =>
  confirmed({ title: t("finish-title"), text: t(text), yes: t(yes), no: t("finish-cancel") });

/** The host's word needs no vote. @param {Table} table */
export async function finish(table, text = "finish-text") {
  if (!(await confirmFinish(text, "finish-confirm"))) return;
  const body = { version: table.state.version };
  // A host who plays too sees the game through the seat's stream, not through this answer.
  const answer = api.finish({ ...table.access.as("host"), body }).then(() => null);
  deliver(table, answer, { isSettled: ({ finished }) => finished });
}

/** @param {Table} table */
export async function proposeFinish(table) {
  // With nobody to vote, the proposal ends the game at once.
  if (!isAlone(table.state) || (await confirmFinish("finish-text", "finish-confirm")))
    sendQuestion(table, { ask: "finish" });
}

/** @param {Table} table */
export async function resign(table) {
  const { seat } = table;
  const text = t("resign-text", { name: table.state.players[seat].name });
  const texts = { title: t("resign-title"), text, yes: t("table-resign"), no: t("finish-cancel") };
  if (!(await confirmed(texts))) return;
  const isSettled = (/** @type {GameView} */ now) => now.finished || now.players[seat].resigned;
  deliver(table, api.resign({ ...table.caller, body: { seat } }), { isSettled });
}

/** Those who choose to play on are asked again only after another round. @param {Table} table */
export function offerFinishWhenStalled(table) {
  let nextOffer = 0;
  table.addEventListener("state", async () => {
    const { stalled, turns, players, devices } = table.state;
    if (!stalled || turns.length < nextOffer || !table.isOwnTurn) return;
    nextOffer = turns.length + players.length;
    if (table.isHost && !(devices && mayAsk(table))) finish(table, "finish-stalled");
    else if (mayAsk(table) && (await confirmFinish("finish-stalled", "table-propose-finish")))
      sendQuestion(table, { ask: "finish" });
  });
}

/** A warning, within a round of the scoreless turn that would end the game. @param {Table} table */
export function endingNear({ state, rules }) {
  const { scoreless_left: count, turns, players } = state;
  const round = players.filter(({ resigned }) => !resigned).length;
  const isNear = turns.at(-1)?.points === 0 && count <= round;
  return isNear ? t("ending-near", { count, rule: String(rules.switches.scoreless_ending) }) : null;
}
