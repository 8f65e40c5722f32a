// A break for the whole table.
import { api } from "../lib/api.js";
import { deliver } from "./requests.js";

/** @import {GameView} from "#api" */
/** @import {Table} from "./table.js" */

/** Whether this page has a say in when the game goes on. @param {Table} table */
export const maySteer = ({ isPlaying, isHost, state }) => isPlaying || (isHost && !state.finished);

/** @param {Table} table */
export const mayPause = (table) => maySteer(table) && !table.isStopped;

/** False also starts a rematch without those who have not come. @param {Table} table @param {boolean} paused @param {Element} [button] */
export function setPaused(table, paused, button) {
  const [body, before] = [{ paused }, table.state.waiting];
  const answer = table.isPlaying
    ? api.pause({ ...table.caller, body })
    : api.pause({ ...table.access.as("host"), body }).then(() => null);
  const isSettled = (/** @type {GameView} */ { waiting, finished }) =>
    finished || (paused ? waiting === "paused" : waiting !== before);
  return deliver(table, answer, { isSettled, button });
}
