// A game's state as a row of steps: the start, each turn, and the end.
import { isBlank } from "../board/pieces.js";
import { symbolAt } from "../board/squares.js";

/** @import {Aside, Placement, State, Turn} from "../lib/types.js" */

/**
 * @typedef {object} Step
 * @property {"start" | "turn" | "end"} kind
 * @property {number} number how many turns have been taken
 * @property {Turn | null} turn
 * @property {string[]} board as the step leaves it
 * @property {number[]} scores
 * @property {Placement[]} starSwaps the turn's tiles that took a blank off the board
 * @property {Aside[]} asides what happened before the next turn
 */

/** @param {State} state @returns {Step[]} */
export function stepsOf({ board, turns, players, asides, finished }) {
  // Taking back several turns can leave an aside past the last one.
  const asidesAfter = (/** @type {number} */ number) =>
    asides.filter(({ after }) => Math.min(after, turns.length) === number);
  /** @type {Step} */
  let step = {
    kind: "start",
    number: 0,
    turn: null,
    board: board.map((row) => row.replace(/./gu, ".")),
    scores: players.map(() => 0),
    starSwaps: [],
    asides: asidesAfter(0),
  };
  const steps = [step];
  for (const turn of turns) {
    step = { ...stepAfter(step, turn), asides: asidesAfter(step.number + 1) };
    steps.push(step);
  }
  if (finished) {
    const scores = players.map(({ score }) => score);
    steps.push({ ...step, kind: "end", turn: null, scores, starSwaps: [], asides: [] });
  }
  return steps;
}

/** @param {Step} before @param {Turn} turn @returns {Omit<Step, "asides">} */
function stepAfter(before, turn) {
  const { tiles, points } = turn.kind === "play" ? turn : { tiles: [], points: 0 };
  const rows = before.board.map((row) => [...row]);
  for (const { row, col, letter } of tiles) rows[row][col] = letter;
  return {
    kind: "turn",
    number: before.number + 1,
    turn,
    board: rows.map((row) => row.join("")),
    scores: before.scores.map((score, seat) => score + (seat === turn.seat ? points : 0)),
    starSwaps: tiles.filter((tile) => isBlank(symbolAt(before.board, tile) ?? "")),
  };
}
