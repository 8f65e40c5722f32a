// Fetches a review a few turns at a time, and anew when it is to go by other words.
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { attempt, persist } from "../lib/refusal.js";

/** @import {ReviewView} from "#api" */

/** @typedef {ReviewView["players"][number]["words"]} Words */

const TURNS_AT_ONCE = 2;

/** @param {ReviewView} review */
export const isDone = ({ judged, turns }) => judged >= turns.length;

/**
 * @param {(query: {turns: number, words?: Words}) => Promise<ReviewView>} load
 * @param {(review: ReviewView) => void} show
 */
export function followReview(load, show) {
  const common = byId("common", HTMLInputElement);
  let latest = 0;

  /** @param {Words} [words] */
  async function follow(words) {
    const own = ++latest;
    for (let turns = 0; ; ) {
      const review = await persist(
        () => load({ turns, words }),
        () => showText("status", t("unreachable")),
      );
      if (own !== latest) return;
      if (byId("status").textContent === t("unreachable")) showText("status", null);
      common.checked = review.players.some((player) => player.words === "common");
      byId("review-switches").hidden = false;
      show(review);
      if (isDone(review)) return;
      turns = review.judged + TURNS_AT_ONCE;
    }
  }

  common.addEventListener("change", () => attempt(follow(common.checked ? "common" : "all")));
  return follow();
}
