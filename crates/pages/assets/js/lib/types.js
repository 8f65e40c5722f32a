// The shapes that the API sends.

/** @typedef {"across" | "down"} Direction */
/** @typedef {{row: number, col: number}} Square */
/** @typedef {Square & {letter: string}} Placement A lower-case letter is a blank. */
/** @typedef {Square & {word: string, direction: Direction, points: number, arithmetic: string}} Word */
/** @typedef {{tiles: Placement[], words: Word[], bonus: number, points: number}} Play */
/** @typedef {Play & {seat: number, kind: string, swapped?: number, refused?: string[], unlisted?: string[], hint?: number}} Turn */
/** @typedef {{step: number, place: (Square & {direction: Direction}) | null, points: number | null, play: Play | null}} Hint */
/** @typedef {{kind: "taken_back" | "resigned", seat: number, after: number, turn?: Turn | null}} Aside */
/** @typedef {{url: string, qr: {size: number, path: string}}} Link */
/** @typedef {{reachable: boolean, links: Link[]}} Links */

/**
 * @typedef {object} Poll
 * @property {number} id
 * @property {number} asker
 * @property {"words" | "appeal" | "take_back" | "finish"} ask
 * @property {(Play & {unlisted?: string[]}) | null} play
 * @property {number[]} agreed
 * @property {number[]} awaited
 * @property {number | null} declined_by
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {number} score
 * @property {string | null} rack
 * @property {number} tile_count
 * @property {number} place
 * @property {Word | null} best_word
 * @property {number} adjustment
 * @property {boolean} free
 * @property {boolean} resigned
 * @property {number | null} bot its level
 */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {number} version
 * @property {boolean} finished
 * @property {string | null} ending
 * @property {number} to_move
 * @property {number[]} own_seats
 * @property {string[]} board
 * @property {Player[]} players
 * @property {number | null} bag
 * @property {string | null} unseen
 * @property {Turn[]} turns
 * @property {Aside[]} asides
 * @property {boolean} devices
 * @property {boolean} started
 * @property {boolean} is_host
 * @property {boolean} can_take_back
 * @property {Poll | null} poll
 * @property {boolean} hints
 * @property {Hint | null} hint
 * @property {{seconds: number, left_ms: number, running: boolean} | null} clock
 * @property {string | null} rematch
 * @property {number | null} points_limit
 * @property {number} played_ms
 * @property {boolean} stalled
 * @property {{name: string, warning: string | null}} words
 */

/**
 * @typedef {object} Rules
 * @property {string} name
 * @property {number} rack
 * @property {string[]} board
 * @property {{letter: string, count: number, value: number, stands_for?: string}[]} tiles
 * @property {number} blanks
 * @property {Switches} switches
 */

/** @typedef {Record<string, boolean | number | string>} Switches */
/** @typedef {{rules: Rules, words: State["words"], word_count: number, notes: string[]}} Prospect */

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {number} updated_ms
 * @property {boolean} finished
 * @property {string} rules
 * @property {number} turns
 * @property {{name: string, score: number}[]} players
 */

export {};
