// A draft is the board and the rack as a player has arranged them. It is plain data.

/** @import {Direction, Placement, Rules, Square} from "../lib/types.js" */

/**
 * @typedef {object} Draft
 * @property {Rules} rules
 * @property {"laying" | "editing"} mode whether letters come from the rack, or any may be entered
 * @property {string[]} board without the tiles that are being laid
 * @property {RackTile[]} rack a tile keeps its place here while it lies on the board
 * @property {number} lastId
 * @property {Cursor | null} cursor
 * @property {boolean} isOnRack in editing: letters go to the rack
 * @property {boolean} isStarred in editing: the next letter on the board is a blank
 * @property {{id: number, square: Square | null} | null} unnamed a blank that waits for its letter, and goes to the cursor if it has no square
 * @property {{kind: "no-letter" | "star-letter", letter: string} | null} obstacle why the last input did nothing
 *
 * @typedef {object} RackTile
 * @property {number} id
 * @property {string} symbol a capital letter, or `?`
 * @property {Placement & {order: number, onBlank: boolean}} [laid]
 * @property {boolean} [borrowed] a blank taken from the board in this turn
 * @property {number} [picked] higher for one picked later
 * @property {boolean} [offered] for a swap
 *
 * @typedef {Square & {direction: Direction, came: "aimed" | "turned" | "advanced" | "stopped"}} Cursor
 * Where the next letter goes. It has `stopped` on the last square if a word ran to the edge.
 *
 * @typedef {{type: "press", square: Square}
 *   | {type: "move", square: Square}
 *   | {type: "type", letter: string, asBlank: boolean}
 *   | {type: "erase" | "delete" | "recall" | "rest" | "turn" | "star" | "press-rack"}
 *   | {type: "press-tile", id: number}
 *   | {type: "drop", id: number, square: Square}
 *   | {type: "take-back", id: number}
 *   | {type: "reorder", id: number, place: number}
 *   | {type: "shuffle", seed: number}
 *   | {type: "name-blank", letter: string}
 *   | {type: "lay-play", tiles: Placement[]}
 *   | {type: "offer", ids: number[]}
 *   | {type: "deal", board: string[], rack: string}} Input
 */

export {};
