// A turn to try again. The server judges: the page holds no rules.
import { howToLay, obstacleLine, say, sayPlay } from "../board/verdict.js";
import { BoardWidget } from "../board/widget.js";
import { newDraft, next } from "../draft/draft.js";
import { placements } from "../draft/rack.js";
import { byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";

/** @import {Attempt, PlayView, ReviewView, ReviewedTurn, Verdict} from "#api" */
/** @import {Input} from "#draft" */

/** @typedef {(attempt: Attempt) => Promise<Verdict>} Judge */

/** What the turn scored, as the best play's points are counted. @param {ReviewedTurn} turn */
const scored = ({ recount, points }) => recount ?? points;

export class Puzzle {
  canLay = true;
  #turn = 0;

  /** @param {ReviewView} review @param {Judge} judge */
  constructor(review, judge) {
    this.review = review;
    this.judge = judge;
    this.draft = newDraft(review.rules, "laying", [], "");
    this.widget = new BoardWidget(byId("puzzle-board"), this);
  }

  /** @param {Input} input */
  input(input) {
    this.draft = next(this.draft, input);
    this.#show();
  }

  /**
   * Takes over the page until the player leaves.
   * @param {number} turn its index @param {number} number as players count @param {string[]} board before it
   * @returns {Promise<boolean>} whether they asked for the answer
   */
  async pose(turn, number, board) {
    const { rules, turns, players } = this.review;
    const posed = turns[turn];
    const task = { played: scored(posed), best: posed.best?.points ?? 0 };
    const { name } = players[posed.seat];
    byId("puzzle-title").textContent = t("review-puzzle", { number, name });
    byId("puzzle-task").textContent = t("review-task", task);
    this.#turn = turn;
    this.draft = newDraft(rules, "laying", board, posed.rack);
    this.#show();
    [byId("replay").hidden, byId("puzzle").hidden] = [true, false];
    scrollTo(0, 0);
    byId("puzzle-title").focus({ preventScroll: true });
    const wantsAnswer = await new Promise((resolve) => {
      byId("puzzle-answer").onclick = () => resolve(true);
      byId("puzzle-back").onclick = () => resolve(false);
    });
    [byId("replay").hidden, byId("puzzle").hidden] = [false, true];
    return wantsAnswer;
  }

  async #show() {
    const { draft } = this;
    const play = placements(draft);
    this.widget.show();
    if (draft.obstacle) return say("bad", obstacleLine(draft));
    if (play.length === 0) return say("plain", howToLay(false));
    const verdict = await this.judge({ turn: this.#turn, play }).catch((error) => ({
      play: null,
      refusal: { message: explain(error) },
    }));
    if (draft !== this.draft) return;
    if (verdict.play) sayPlay("good", verdict.play, this.#compare(verdict.play));
    else say("bad", verdict.refusal?.message);
  }

  /** @param {PlayView} play */
  #compare({ points }) {
    const turn = this.review.turns[this.#turn];
    const [gain, short] = [points - scored(turn), (turn.best?.points ?? 0) - points];
    const solved = short < 0 ? "beaten" : this.review.exact ? "solved" : "solved-found";
    return [
      t(`review-${gain > 0 ? "more" : gain < 0 ? "less" : "same"}`, { count: Math.abs(gain) }),
      short > 0 ? t("review-short", { count: short }) : t(`review-${solved}`),
    ].join(" ");
  }
}
