// A turn of the review, tried again.
import { byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { graded, offerToLeave, pose } from "../puzzle/board.js";

/** @import {Attempt, AttemptVerdict, ReviewView} from "#api" */

/** @typedef {(attempt: Attempt) => Promise<AttemptVerdict>} Judge */

/**
 * Takes over the page until the player leaves, by a button or by the browser's Back.
 * @param {ReviewView} review @param {Judge} judge
 * @param {{turn: number, number: number, board: string[]}} place the turn's index, its number as players count, and the board before it
 * @returns {Promise<boolean>} whether they asked for the answer
 */
export async function retry({ rules, turns, players }, judge, { turn, number, board }) {
  const { seat, rack, points, recount } = turns[turn];
  const { name, words } = players[seat];
  byId("replay").hidden = true;
  let [wantsAnswer, isLeaving] = [false, false];
  /** Every way out goes back through the history, so that the retry leaves no entry in it. */
  const leave = (/** @type {boolean} */ forAnswer) => {
    if (isLeaving) return;
    [wantsAnswer, isLeaving] = [forAnswer, true];
    history.back();
  };
  // The address may not have caught up with the step yet, and Back would follow it.
  history.replaceState(null, "", `#${turn + 1}`);
  history.pushState(null, "");
  await new Promise((resolve) => {
    addEventListener("popstate", resolve, { once: true });
    offerToLeave(t("review-back"), () => leave(false));
    pose({
      rules,
      board,
      rack,
      title: t("review-puzzle", { number, name }),
      task: t("review-task", { played: recount ?? points }),
      preview: (play) => judge({ turn, play }),
      check: async ({ tiles }) => graded(await judge({ turn, play: tiles, judge: words })),
      giveUp: () => leave(true),
    });
  });
  [byId("replay").hidden, byId("puzzle").hidden] = [false, true];
  return wantsAnswer;
}
