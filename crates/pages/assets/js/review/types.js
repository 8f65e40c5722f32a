// The shapes of a review.

/** @import {Placement, Play, Rules} from "../lib/types.js" */

/**
 * @typedef {object} ReviewedTurn
 * @property {number} seat
 * @property {string} kind
 * @property {string} rack
 * @property {"whole" | "part" | "unknown" | "skipped"} sight
 * @property {number} points
 * @property {number} total
 * @property {(Play & {unlisted: string[]}) | null} play
 * @property {number | null} swapped
 * @property {string | null} tiles
 * @property {Play | null} best
 * @property {Play | null} common
 * @property {number} missed
 * @property {number | null} recount
 * @property {number | null} retotal
 * @property {string | null} fault
 * @property {string} note
 */

/**
 * @typedef {object} Review
 * @property {Rules} rules
 * @property {boolean} exact
 * @property {{name: string, score: number, best_find: number | null, biggest_miss: number | null}[]} players
 * @property {ReviewedTurn[]} turns
 * @property {string | null} gcg
 */

/** @typedef {{play?: Play | null, refusal?: {message: string} | null}} Verdict */
/** @typedef {(attempt: {turn: number, play: Placement[]}) => Promise<Verdict>} Judge */

export {};
