// Shows the chosen step on the board and in the panels.
import { Grid } from "../board/grid.js";
import { squaresOf } from "../draft/squares.js";
import { byId } from "../lib/dom.js";
import { keepFocus } from "../lib/focus.js";
import { drawChart } from "../review/chart.js";
import { Coach } from "../review/coach.js";
import { OddsChart } from "../review/odds.js";
import { listSteps, markSteps, showStep } from "./panels.js";
import { Position } from "./position.js";
import { stepsOf } from "./steps.js";
import { explainWords } from "./words.js";

/** @import {ReviewView, Rules} from "#api" */
/** @import {Judge} from "../review/retry.js" */
/** @import {Story} from "./steps.js" */

export class Viewer {
  /** @type {Coach | null} */
  #coach = null;
  /** @type {OddsChart | null} */
  #odds = null;

  /** @param {Rules} rules @param {Story} story */
  constructor(rules, story) {
    this.story = story;
    this.steps = stepsOf(story);
    this.board = new Grid(byId("board"), rules);
    this.position = new Position(this.steps.length - 1);
    this.position.addEventListener("move", () => this.#show());
    listSteps(this.steps, story, this.position);
    explainWords(this.board, () => this.#playsShown());
    byId("replay").hidden = false;
    drawChart(this.steps, story, this.position);
    keepFocus("#step", "#puzzle-board [tabindex='0']");
    this.position.followAddress();
  }

  /** Also each later, fuller state of it. @param {ReviewView} review @param {Judge} judge */
  showReview(review, judge) {
    const { story, position } = this;
    if (!this.#coach) {
      this.#coach = new Coach(review, this, judge);
      this.#coach.addEventListener("change", () => this.#show());
      this.#show();
    }
    this.#coach.update(review);
    this.#odds ??= new OddsChart(story, position);
    this.#odds.show(review);
    markSteps(review);
  }

  #playsShown() {
    const { index } = this.position;
    const rival = this.#coach?.rival(index);
    const turns = this.story.turns.slice(0, rival ? index - 1 : index);
    return [...turns.filter(({ kind }) => kind === "play"), ...(rival ? [rival] : [])];
  }

  #show() {
    const { index } = this.position;
    const step = this.steps[index];
    const rival = this.#coach?.rival(index);
    if (rival) {
      this.board.show({ board: this.steps[index - 1].board, ghosts: rival.tiles });
    } else {
      const words = step.turn?.kind === "play" ? step.turn.words : [];
      const seat = step.turn?.seat ?? 0;
      const colour = this.story.players[seat].colour ?? seat;
      const squares = [...words.flatMap(squaresOf), ...step.starSwaps];
      const marked = squares.map((square) => ({ ...square, colour }));
      this.board.show({ board: step.board, marked });
    }
    showStep(step, this.story, this.#coach?.comments(index) ?? []);
  }
}
