// A turn of the review, tried again.
import { byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { graded, offerToLeave, pose } from "../puzzle/board.js";

/** @import {Attempt, AttemptVerdict, ReviewView} from "#api" */

/** @typedef {(attempt: Attempt) => Promise<AttemptVerdict>} Judge */

/**
 * Takes over the page until the player leaves.
 * @param {ReviewView} review @param {Judge} judge
 * @param {{turn: number, number: number, board: string[]}} place the turn's index, its number as players count, and the board before it
 * @returns {Promise<boolean>} whether they asked for the answer
 */
export async function retry({ rules, turns, players }, judge, { turn, number, board }) {
  const { seat, rack, points, recount } = turns[turn];
  const { name, words } = players[seat];
  byId("replay").hidden = true;
  const wantsAnswer = await new Promise((resolve) => {
    offerToLeave(t("review-back"), () => resolve(false));
    pose({
      rules,
      board,
      rack,
      title: t("review-puzzle", { number, name }),
      task: t("review-task", { played: recount ?? points }),
      preview: (play) => judge({ turn, play }),
      check: async ({ tiles }) => graded(await judge({ turn, play: tiles, judge: words })),
      giveUp: () => resolve(true),
    });
  });
  [byId("replay").hidden, byId("puzzle").hidden] = [false, true];
  return wantsAnswer;
}
