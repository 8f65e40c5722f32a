// The class lists that a pupil has opened in this browser, for the menu to lead back to.
import { recall, remember } from "./memory.js";

/** @typedef {{id: string, title: string}} JoinedList */

const NAME = "hangman-joined";
const MAX_KEPT = 20;

/** The latest first. */
export const joinedLists = () => recall(NAME, /** @type {JoinedList[]} */ ([]));

/** @param {string} id */
export function forgetJoined(id) {
  remember(
    NAME,
    joinedLists().filter((list) => list.id !== id),
  );
}

/** @param {JoinedList} list */
export function rememberJoined(list) {
  forgetJoined(list.id);
  remember(NAME, [list, ...joinedLists()].slice(0, MAX_KEPT));
}
