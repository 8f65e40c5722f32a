// A position to solve. The server judges: the page holds no rules.
import { howToLay, obstacleLine, say, sayPlay } from "../board/verdict.js";
import { BoardWidget } from "../board/widget.js";
import { newDraft, next } from "../draft/draft.js";
import { placements } from "../draft/rack.js";
import { wordsAt } from "../draft/squares.js";
import { byId, showText } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";

/** @import {AttemptVerdict, LaidTile, PlayView, Rules, Verdict} from "#api" */
/** @import {Input} from "#draft" */

/**
 * @typedef {object} Problem
 * @property {Rules} rules
 * @property {string[]} board
 * @property {string} rack
 * @property {string} title
 * @property {string} task
 * @property {(tiles: LaidTile[]) => Promise<Verdict>} preview
 * @property {(play: PlayView) => Promise<{isSolved: boolean, remark: string}>} check
 * @property {() => void} giveUp
 */

/** What the coach's verdict comes to. @param {AttemptVerdict} answer */
export function graded({ verdict, why }) {
  const isSolved = verdict === "best" || verdict === "good";
  const remark = verdict ? `${t("review-verdict", { verdict })}${isSolved ? "!" : `. ${why}`}` : "";
  return { isSolved, remark };
}

/** Labels the button that leads away, or hides it. @param {string | null} label @param {() => void} leave */
export function offerToLeave(label, leave) {
  showText("puzzle-leave", label);
  byId("puzzle-leave").onclick = leave;
}

class PuzzleBoard {
  canLay = true;
  /** What the laid tiles come to, until it is checked. @type {PlayView | null} */
  #unchecked = null;
  /** @type {PlayView | null} */
  #answer = null;
  #checker = byId("puzzle-check", HTMLButtonElement);

  /** @param {Problem} problem */
  constructor(problem) {
    this.problem = problem;
    this.draft = newDraft(problem.rules, "laying", problem.board, problem.rack);
    this.widget = new BoardWidget(byId("puzzle-board"), this, {
      play: () => this.#check(),
      look: (square) => showMeaning(wordsAt(this.#answer ? [this.#answer] : [], square)),
    });
    this.#checker.addEventListener("click", () => this.#check());
    byId("puzzle-answer").addEventListener("click", () => this.problem.giveUp());
  }

  /** @param {Problem} problem */
  pose(problem) {
    [this.problem, this.canLay, this.#answer] = [problem, true, null];
    this.draft = newDraft(problem.rules, "laying", problem.board, problem.rack);
    showText("puzzle-title", problem.title);
    showText("puzzle-task", problem.task);
    [byId("puzzle").hidden, byId("puzzle-actions").hidden] = [false, false];
    this.#show();
    scrollTo(0, 0);
    byId("puzzle-title").focus({ preventScroll: true });
  }

  /** Ends the problem with `answer` on the board. @param {PlayView} answer @param {string} remark */
  reveal(answer, remark) {
    const { rules, board, rack } = this.problem;
    [this.canLay, this.#answer, this.#unchecked] = [false, answer, null];
    this.draft = newDraft(rules, "laying", board, rack);
    this.widget.show({ laid: answer.tiles });
    byId("puzzle-actions").hidden = true;
    showText("puzzle-task", null);
    sayPlay("good", answer, remark);
    byId("puzzle-title").focus({ preventScroll: true });
  }

  /** @param {Input} input */
  input(input) {
    this.draft = next(this.draft, input);
    this.#show();
  }

  /** @param {PlayView | null} play */
  #await(play) {
    this.#unchecked = play;
    this.#checker.ariaDisabled = String(!play);
  }

  async #show() {
    const { draft } = this;
    const tiles = placements(draft);
    this.widget.show();
    this.#await(null);
    if (draft.obstacle) say("bad", obstacleLine(draft));
    else if (tiles.length === 0) say("plain", howToLay(false));
    if (tiles.length === 0) return;
    const { play, refusal } = await this.problem.preview(tiles).catch((error) => ({
      play: null,
      refusal: { message: explain(error) },
    }));
    if (draft !== this.draft) return;
    this.#await(play);
    if (draft.obstacle) return;
    if (play) sayPlay("plain", play, t("puzzle-ready"));
    else say("bad", refusal?.message);
  }

  async #check() {
    const [{ draft }, play] = [this, this.#unchecked];
    if (!play) return;
    this.#await(null);
    sayPlay("plain", play, t("puzzle-checking"));
    try {
      const { isSolved, remark } = await this.problem.check(play);
      if (draft === this.draft) sayPlay(isSolved ? "good" : "plain", play, remark);
    } catch (error) {
      if (draft !== this.draft) return;
      this.#await(play);
      say("bad", explain(error));
    }
  }
}

/** @type {PuzzleBoard | undefined} */
let only;

/** Puts `problem` on the page's one puzzle board. @param {Problem} problem */
export function pose(problem) {
  only ??= new PuzzleBoard(problem);
  only.pose(problem);
  return only;
}
