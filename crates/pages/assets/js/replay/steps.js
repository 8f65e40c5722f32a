// A game's state as a row of steps: the start, each turn, and the end.

/** @import {AsideView, EndReason, EntryKind, LaidTile, TurnKind, TurnView} from "#api" */

import { symbolAt, withTiles } from "../draft/squares.js";
import { isBlank } from "../draft/tiles.js";

/**
 * A turn, or in a file also another change of score. A file's `total` stands whatever the points.
 * @typedef {Omit<TurnView, "kind"> & {kind: TurnKind | EntryKind, total?: number, left?: string, unjudged?: boolean}} Entry
 */

/**
 * What a replay needs of a game's state.
 * @typedef {object} Story
 * @property {string[]} board
 * @property {Entry[]} turns
 * @property {{name: string, score: number, place: number, adjustment: number, penalty?: number, head_start?: number, colour?: number, bot?: number | null}[]} players
 * @property {AsideView[]} asides
 * @property {boolean} finished
 * @property {EndReason | null} ending null for a file, which does not tell
 */

/**
 * @typedef {object} Step
 * @property {"start" | "turn" | "end"} kind
 * @property {number} number how many turns have been taken
 * @property {Entry | null} turn
 * @property {string[]} board as the step leaves it
 * @property {number[]} scores
 * @property {LaidTile[]} starSwaps the turn's tiles that took a blank off the board
 * @property {AsideView[]} asides what happened before the next turn
 */

/** @type {Entry["kind"][]} */
const CHANGES_OF_SCORE = ["challenge_bonus", "time_penalty", "leftovers"];

/** @param {Pick<Entry, "kind">} entry */
export function isTurn({ kind }) {
  return !CHANGES_OF_SCORE.includes(kind);
}

/** @param {Story} story @returns {Step[]} */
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
    scores: players.map(({ head_start }) => head_start ?? 0),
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

/** @param {Step} before @param {Entry} turn @returns {Omit<Step, "asides">} */
function stepAfter(before, turn) {
  const tiles = turn.kind === "play" ? turn.tiles : [];
  const total = turn.total ?? before.scores[turn.seat] + turn.points;
  return {
    kind: "turn",
    number: before.number + Number(isTurn(turn)),
    turn,
    board: withTiles(before.board, tiles),
    scores: before.scores.map((score, seat) => (seat === turn.seat ? total : score)),
    starSwaps: tiles.filter((tile) => isBlank(symbolAt(before.board, tile) ?? "")),
  };
}
