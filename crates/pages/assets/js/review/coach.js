// What the review says of a step, and which of its plays the board shows.
import { byId, element } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { isTurn } from "../replay/steps.js";
import { wordButtons } from "../replay/words.js";

/** @import {ReviewView, ReviewedTurn} from "#api" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Position} from "../replay/position.js" */
/** @import {Step} from "../replay/steps.js" */
/** @import {Puzzle} from "./puzzle.js" */

/** @typedef {"play" | "best" | "common"} Choice */

/** @param {string} key @param {string} label @param {() => void} act @param {Record<string, string>} more */
function button(key, label, act, more = {}) {
  const attributes = { class: "button", type: "button", "data-key": key, ...more };
  const made = element("button", attributes, label);
  made.addEventListener("click", act);
  return made;
}

/** @param {Child[]} content */
const detail = (...content) => element("p", { class: "replay-detail" }, ...content);

/** Sends `change` when the step is to be shown anew. Step N holds the review's turn N − 1. */
export class Coach extends EventTarget {
  /** @type {{index: number, choice: Choice}} */
  #chosen = { index: -1, choice: "play" };
  #conceal = byId("conceal", HTMLInputElement);

  /** @param {ReviewView} review @param {Step[]} steps @param {Position} position @param {Puzzle} puzzle */
  constructor(review, steps, position, puzzle) {
    super();
    this.review = review;
    this.steps = steps;
    this.position = position;
    this.puzzle = puzzle;
    byId("conceal-label").hidden = false;
    this.#conceal.checked = recall("conceal-answers", false);
    this.#conceal.addEventListener("change", () => {
      remember("conceal-answers", this.#conceal.checked);
      this.#choose(position.index, "play");
    });
  }

  /** The play to show in place of the step's own. @param {number} index */
  rival(index) {
    const [turn, choice] = [this.#turnAt(index), this.#choiceAt(index)];
    return choice === "play" ? undefined : turn?.[choice];
  }

  /** @param {number} index @returns {Child[]} */
  comments(index) {
    const turn = this.#turnAt(index);
    if (!turn) return this.#highlights();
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

  /** @param {number} index */
  async #retry(index) {
    const { number } = this.steps[index];
    const wantsAnswer = await this.puzzle.pose(index - 1, number, this.steps[index - 1].board);
    if (wantsAnswer) this.#choose(index, "best");
    byId("step").focus({ preventScroll: true });
  }

  /** @param {ReviewedTurn} turn @param {number} index @returns {Child[]} */
  #advice(turn, index) {
    const sight = turn.sight !== "whole" && detail(t(`review-sight-${turn.sight}`));
    if (!turn.rack || turn.sight === "skipped") return [sight];
    const rack = t("review-rack", { tiles: turn.rack.replaceAll("?", "★") });
    const retry = turn.best && button("retry", t("review-retry"), () => this.#retry(index));
    return [
      ...(turn.best ? this.#rivals(turn, index) : [detail(t("review-no-move"))]),
      element("p", { class: "review-row" }, element("span", {}, rack), retry),
      sight,
    ];
  }

  /** The best plays that differ from the one made. @param {ReviewedTurn} turn @param {number} index */
  #rivals(turn, index) {
    const found = this.review.exact ? "" : "-found";
    const made = turn.kind === "play" ? turn.play : null;
    const [own, best, common] = [made, turn.best, turn.common].map((it) =>
      JSON.stringify(it?.tiles),
    );
    return [
      best === own
        ? element("p", { class: "review-praise" }, t(`review-is-best${found}`))
        : this.#rivalRow(turn, index, "best", t(`review-best${found}`)),
      common !== best && this.#rivalRow(turn, index, "common", t("review-common")),
    ];
  }

  /** @param {ReviewedTurn} turn @param {number} index @param {Choice} choice @param {string} label */
  #rivalRow(turn, index, choice, label) {
    const play = turn[choice];
    if (!play) return null;
    const isShown = this.#choiceAt(index) === choice;
    const toggle = () => this.#choose(index, isShown ? "play" : choice);
    const words =
      this.#conceal.checked && !isShown
        ? [element("i", {}, t("review-hidden"))]
        : wordButtons(play.words.map(({ word }) => word));
    return element(
      "p",
      { class: "review-row review-rival" },
      button(choice, label, toggle, { "aria-pressed": String(isShown) }),
      element("span", {}, ...words),
      element("b", {}, `+${play.points}`),
    );
  }

  /** @param {ReviewedTurn} turn */
  #flags({ play, fault, recount, retotal }) {
    // In a game played here the table allowed or refused such words, which the replay tells.
    const unlisted = this.review.gcg === null ? [] : (play?.unlisted ?? []);
    const flags = [
      unlisted.length > 0 && t("review-unlisted", { words: unlisted.join(", ") }),
      fault && t("review-fault", { cause: fault }),
      recount !== null && t("review-recount", { points: recount }),
      retotal !== null && t("review-retotal", { total: retotal }),
    ];
    return flags.map((flag) => flag && element("p", { class: "notice" }, flag));
  }

  #highlights() {
    const { players, turns } = this.review;
    /** @param {number} turn @param {string} label */
    const link = (turn, label) =>
      button(
        "",
        label,
        () => {
          this.#choose(turn + 1, "play");
          byId("step").focus({ preventScroll: true });
        },
        { class: "review-link" },
      );
    const find = (/** @type {number} */ turn) => {
      const words = turns[turn].play?.words[0].word ?? "";
      return element("p", {}, link(turn, t("review-find", { words, points: turns[turn].points })));
    };
    const miss = (/** @type {number} */ turn) => {
      const values = { number: this.steps[turn + 1].number, missed: turns[turn].missed };
      const retry = button("", t("review-retry"), () => this.#retry(turn + 1));
      return element("p", { class: "review-row" }, link(turn, t("review-miss", values)), retry);
    };
    return players.map(
      ({ name, best_find, biggest_miss }) =>
        (best_find ?? biggest_miss) !== null &&
        element(
          "div",
          { class: "review-player" },
          element("h3", {}, name),
          best_find !== null && find(best_find),
          biggest_miss !== null && miss(biggest_miss),
        ),
    );
  }
}
