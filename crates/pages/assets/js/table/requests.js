// Sending what a player does, and telling the truth about what came of it.
import { api } from "../lib/api.js";
import { t } from "../lib/messages.js";
import { explain, persist, Refusal } from "../lib/refusal.js";
import { showSending } from "../lib/sending.js";

/** @import {AtVersion, GameView} from "#api" */
/** @import {Table} from "./table.js" */

/**
 * @typedef {object} Errand
 * @property {(state: GameView) => boolean} isSettled whether the state leaves nothing to try again
 * @property {Element} [button] shown as busy meanwhile
 */

const CONFLICT = 409;
/** The stream usually tells what came of a request sooner than asking would. */
const STREAM_GRACE_MS = 1500;

/** @param {Table} table */
const refresh = (table) => table.receiveAnswer(api.game(table.caller));

/** A request without an answer may have been carried out. @param {Table} table @param {Errand} errand */
async function reconcile(table, { isSettled }) {
  const doubt = t("request-unanswered");
  table.changed(doubt);
  await new Promise((resolve) => setTimeout(resolve, STREAM_GRACE_MS));
  if (isSettled(table.state)) return;
  const stayDoubtful = () => {};
  const verdict = await persist(() => refresh(table), stayDoubtful).then(
    () => t("request-lost"),
    explain,
  );
  // A repeat may be on its way by now.
  if (!isSettled(table.state) && !table.isSending) table.changed(verdict);
}

/**
 * Waits for a call. One made in another role than the page's gives null for its answer.
 * @param {Table} table @param {Promise<GameView | null>} answer @param {Errand} errand
 */
export async function deliver(table, answer, errand) {
  try {
    await showSending(table.receiveAnswer(answer), errand.button);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === CONFLICT) await refresh(table).catch(explain);
    if (errand.isSettled(table.state)) return;
    if (error.code === "unreachable") return void reconcile(table, errand);
    // The preview says it too, and stops saying it once the word is kept.
    const isAboutWords = error.code === "not_a_word" || error.code === "rare_word";
    table.changed(isAboutWords ? "" : error.message);
  }
}

/**
 * Sends a change that was meant for the state `at`, so that a repeat of it can never apply twice.
 * @template const Body @param {Table} table @param {Body} body
 * @param {(request: Table["caller"] & {body: AtVersion & NoInfer<Body>}) => Promise<GameView>} route
 * @param {Errand & {at?: GameView, isTurn?: boolean}} errand
 */
export async function send(table, route, body, errand) {
  const { version } = errand.at ?? table.state;
  if (table.sending.has(version)) return;
  table.sending.set(version, Boolean(errand.isTurn));
  table.changed();
  await deliver(table, route({ ...table.caller, body: { version, ...body } }), errand).finally(() =>
    table.sending.delete(version),
  );
  table.changed(table.complaint);
}
