// What the review says of a step, and which of its plays the board shows.
import { byId, element } from "../lib/dom.js";
import { rememberSwitch } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { outcomeLine, restLine, shown } from "../lib/outcome.js";
import { isTurn } from "../replay/steps.js";
import { wordButtons } from "../replay/words.js";
import { isDone } from "./progress.js";
import { retry } from "./retry.js";
import { showProgress, summarise } from "./summary.js";
import { verdictLine } from "./verdicts.js";

/** @import {PlayView, ReviewView, ReviewedTurn} from "#api" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Position} from "../replay/position.js" */
/** @import {Step, Story} from "../replay/steps.js" */
/** @import {Judge} from "./retry.js" */

/** @typedef {"play" | "better" | "top" | "rare"} Choice */

/** @param {string} key @param {string} label @param {() => void} act @param {Record<string, string>} more */
function button(key, label, act, more = {}) {
  const attributes = { class: "button", type: "button", "data-key": key, ...more };
  const made = element("button", attributes, label);
  made.addEventListener("click", act);
  return made;
}

/** @param {string} text */
const detail = (text) => text && element("p", { class: "replay-detail" }, text);

/** Sends `change` when the step is to be shown anew. Step N holds the review's turn N − 1. */
export class Coach extends EventTarget {
  /** @type {{index: number, choice: Choice}} */
  #chosen = { index: -1, choice: "play" };
  #conceal = byId("conceal", HTMLInputElement);

  /** @param {ReviewView} review @param {{steps: Step[], story: Story, position: Position}} replay @param {Judge} judge */
  constructor(review, { steps, story, position }, judge) {
    super();
    this.review = review;
    this.steps = steps;
    this.story = story;
    this.position = position;
    this.judge = judge;
    rememberSwitch(this.#conceal, "conceal-answers");
    this.#conceal.addEventListener("change", () => this.#choose(position.index, "play"));
  }

  /** Takes up a later state of the review. @param {ReviewView} review */
  update(review) {
    const told = () =>
      JSON.stringify(
        this.#turnAt(this.position.index) ?? (isDone(this.review) && this.review.players),
      );
    const before = told();
    this.review = review;
    showProgress(review);
    if (told() !== before) this.dispatchEvent(new Event("change"));
  }

  /** The play to show in place of the step's own. @param {number} index */
  rival(index) {
    const turn = this.#turnAt(index);
    return turn ? this.#rivals(turn).get(this.#choiceAt(index)) : undefined;
  }

  /** @param {number} index @returns {Child[]} */
  comments(index) {
    const turn = this.#turnAt(index);
    if (!turn) return summarise(this.review, this.story, this.steps, (step) => this.#open(step));
    const note = turn.note && element("p", { class: "review-note" }, turn.note);
    return [...(isTurn(turn) ? this.#advice(turn, index) : []), ...this.#flags(turn), note];
  }

  /** @param {number} index */
  #turnAt(index) {
    return this.steps[index].turn ? this.review.turns[index - 1] : null;
  }

  /** @param {number} index @returns {Choice} */
  #choiceAt(index) {
    return this.#chosen.index === index ? this.#chosen.choice : "play";
  }

  /** @param {number} index @param {Choice} choice */
  #choose(index, choice) {
    this.#chosen = { index, choice };
    this.position.go(index);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} index @param {Choice} choice */
  #open(index, choice = "play") {
    this.#choose(index, choice);
    byId("step").focus({ preventScroll: true });
  }

  /** @param {number} index */
  async #retry(index) {
    const place = {
      turn: index - 1,
      number: this.steps[index].number,
      board: this.steps[index - 1].board,
    };
    this.#open(index, (await retry(this.review, this.judge, place)) ? "better" : "play");
  }

  /** The better play, and those that only score more than it and than the one made. @param {ReviewedTurn} turn */
  #rivals({ seat, kind, play, judgement, best, common }) {
    /** @type {Map<Choice, PlayView>} */
    const rivals = new Map();
    const better = judgement?.better?.play;
    if (better) rivals.set("better", better);
    let most = Math.max(kind === "play" ? (play?.points ?? 0) : -1, better?.points ?? -1);
    /** @type {[Choice, PlayView | null][]} */
    const dearer =
      this.review.players[seat].words === "common"
        ? [
            ["top", common],
            ["rare", best],
          ]
        : [["top", best]];
    for (const [choice, rival] of dearer) {
      if (!rival || rival.points <= most) continue;
      rivals.set(choice, rival);
      most = rival.points;
    }
    return rivals;
  }

  /** @param {ReviewedTurn} turn @param {number} index @returns {Child[]} */
  #advice(turn, index) {
    const sight = turn.sight !== "whole" && detail(t(`review-sight-${turn.sight}`));
    if (!turn.rack || turn.sight === "skipped") return [sight];
    const { verdict, judgement } = turn;
    const better = judgement?.better;
    const rows = [...this.#rivals(turn)].map(([choice, play]) =>
      this.#rivalRow(index, choice, play),
    );
    const isTold = better && (!this.#conceal.checked || this.#choiceAt(index) === "better");
    const again = better?.play && button("retry", t("review-retry"), () => this.#retry(index));
    const rack = element("span", {}, t("review-rack", { tiles: shown(turn.rack) }));
    return [
      verdict && verdictLine(verdict, judgement?.why, outcomeLine(judgement ?? {})),
      better?.play && rows.shift(),
      isTold &&
        detail(
          `${better.swap === null ? "" : restLine(better.swap)} ${outcomeLine(better)}`.trim(),
        ),
      ...rows,
      !turn.best && detail(t("review-no-move")),
      element("p", { class: "review-row" }, rack, again),
      sight,
    ];
  }

  /** @param {number} index @param {Choice} choice @param {PlayView} play */
  #rivalRow(index, choice, play) {
    const isShown = this.#choiceAt(index) === choice;
    const toggle = () => this.#choose(index, isShown ? "play" : choice);
    const words =
      this.#conceal.checked && !isShown
        ? [element("i", {}, t("review-hidden"))]
        : wordButtons(play.words.map(({ word }) => word));
    return element(
      "p",
      { class: "review-row review-rival" },
      button(choice, t(`review-${choice}`), toggle, { "aria-pressed": String(isShown) }),
      element("span", {}, ...words),
      element("b", {}, `+${play.points}`),
    );
  }

  /** @param {ReviewedTurn} turn */
  #flags({ kind, play, fault, recount, retotal }) {
    const unlisted = play?.unlisted ?? [];
    const list = [
      // In a game played here the table allowed or refused such words, which the replay tells.
      this.review.gcg !== null && t("review-unlisted", { words: unlisted.join(", ") }),
      kind === "play" && t("review-own-list"),
    ];
    const flags = [
      unlisted.length > 0 && list.filter(Boolean).join(" "),
      fault && t("review-fault", { cause: fault }),
      recount !== null && t("review-recount", { points: recount }),
      retotal !== null && t("review-retotal", { total: retotal }),
    ];
    return flags.map((flag) => flag && element("p", { class: "notice" }, flag));
  }
}
