// A turn to try again, at a table for one. The server judges: the page holds no rules.
import { BoardView } from "../board/board.js";
import { tileElement, tileLabel } from "../board/pieces.js";
import { explain } from "../lib/api.js";
import { byId, element, fill, refill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { howToLay } from "../table/advice.js";
import { Desk } from "../table/desk.js";
import { listenToKeyboard } from "../table/keyboard.js";
import { listenToPointer } from "../table/pointer.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Access} from "../lib/access.js" */
/** @import {Play, State} from "../lib/types.js" */
/** @import {Judge, Review, ReviewedTurn} from "./types.js" */

/**
 * As much of a game's state as laying tiles needs. Without a rack the game is over, and the desk rests.
 * @param {string[]} board @param {string | null} rack
 */
function solitaire(board, rack) {
  /** @type {unknown} */
  const state = {
    id: "puzzle",
    version: 0,
    board,
    players: [{ rack: rack ?? "" }],
    own_seats: [0],
    to_move: 0,
    turns: [],
    asides: [],
    finished: rack === null,
  };
  return /** @type {State} */ (state);
}

/** What the turn scored, as the best play's points are counted. @param {ReviewedTurn} turn */
const scored = ({ recount, points }) => recount ?? points;

/** @param {"plain" | "good" | "bad"} tone @param {Child[]} content */
function say(tone, ...content) {
  byId("verdict").dataset.tone = tone;
  fill(byId("verdict"), ...content);
}

export class Puzzle {
  #turn = 0;
  #latest = 0;
  /** @type {(wantsAnswer: boolean) => void} */
  #close = () => {};

  /** @param {Review} review @param {Judge} judge */
  constructor(review, judge) {
    const { rules } = review;
    this.review = review;
    this.judge = judge;
    this.board = new BoardView(byId("puzzle-board"), rules);
    const access = /** @type {Access} */ ({});
    const desk = new Desk({ rules, state: solitaire(rules.board, null), access, role: "guest" });
    this.desk = desk;
    listenToPointer(desk, this.board);
    listenToKeyboard(desk, this.board, () => desk.changed());
    desk.addEventListener("change", () => this.#show());
    const actions = {
      shuffle: () => desk.hand.shuffle(),
      recall: () => desk.takeAllBack(),
      "puzzle-answer": () => this.#close(true),
      "puzzle-back": () => this.#close(false),
    };
    for (const [id, act] of Object.entries(actions)) {
      byId(id).addEventListener("click", () => {
        act();
        desk.changed();
      });
    }
  }

  /**
   * Takes over the page until the player leaves.
   * @param {number} turn its index @param {number} number as players count @param {string[]} board before it
   * @returns {Promise<boolean>} whether they asked for the answer
   */
  async pose(turn, number, board) {
    const { desk, review } = this;
    const posed = review.turns[turn];
    const task = { played: scored(posed), best: posed.best?.points ?? 0 };
    byId("puzzle-title").textContent = t("review-puzzle", {
      number,
      name: review.players[posed.seat].name,
    });
    byId("puzzle-task").textContent = t("review-task", task);
    this.#turn = turn;
    desk.hand.tiles = [];
    desk.cursor = null;
    desk.receive(solitaire(board, posed.rack));
    [byId("replay").hidden, byId("table").hidden] = [true, false];
    scrollTo(0, 0);
    byId("puzzle-title").focus({ preventScroll: true });
    const wantsAnswer = await new Promise((resolve) => {
      this.#close = resolve;
    });
    desk.receive(solitaire(board, null));
    [byId("replay").hidden, byId("table").hidden] = [false, true];
    return wantsAnswer;
  }

  async #show() {
    const { hand, state, cursor, complaint } = this.desk;
    const [own, play] = [++this.#latest, hand.placements()];
    this.board.show({ board: state.board, laid: play, cursor });
    this.#showRack();
    if (complaint) return say("bad", complaint);
    if (play.length === 0) return say("plain", howToLay(false));
    const verdict = await this.judge({ turn: this.#turn, play }).catch((error) => ({
      play: null,
      refusal: { message: explain(error) },
    }));
    if (own !== this.#latest) return;
    if (verdict.play) say("good", ...this.#compare(verdict.play));
    else say("bad", verdict.refusal?.message);
  }

  #showRack() {
    const { hand, rules } = this.desk;
    const slots = hand.tiles.map(({ symbol, laid, picked }, place) => {
      const tile = tileLabel(rules, symbol);
      const attributes = {
        class: "slot",
        type: "button",
        "data-seat": hand.seat,
        "data-place": place,
        "data-key": place,
        "aria-label": laid ? t("table-take-back", { tile }) : tile,
        "aria-pressed": !laid && String(Boolean(picked)),
      };
      return element("button", attributes, !laid && tileElement(rules, symbol));
    });
    refill(byId("rack"), ...slots);
  }

  /** @param {Play} play */
  #compare({ words, points }) {
    const turn = this.review.turns[this.#turn];
    const [gain, short] = [points - scored(turn), (turn.best?.points ?? 0) - points];
    const solved = short < 0 ? "beaten" : this.review.exact ? "solved" : "solved-found";
    const remarks = [
      t(`review-${gain > 0 ? "more" : gain < 0 ? "less" : "same"}`, { count: Math.abs(gain) }),
      short > 0 ? t("review-short", { count: short }) : t(`review-${solved}`),
    ];
    const named = words.map(({ word }) => word).join(", ");
    return [
      element("b", {}, `${named} — ${t("points", { count: points })}`),
      element("span", {}, remarks.join(" ")),
    ];
  }
}
