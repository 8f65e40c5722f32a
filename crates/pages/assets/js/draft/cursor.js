// The cursor: where the next letter goes, and which way the word runs.
import { laidAt, placements } from "./rack.js";
import { isOn, sameSquare, step, symbolAt } from "./squares.js";

/** @import {Direction, Square} from "#api" */
/** @import {Cursor, Draft} from "#draft" */

/** @param {Draft} draft @param {Square} square @param {Cursor["came"]} came */
export function aim(draft, square, came = "aimed", direction = likelyDirection(draft, square)) {
  draft.cursor = { row: square.row, col: square.col, direction, came };
  draft.isOnRack = draft.isStarred = false;
}

/** @param {Draft} draft */
export function rest(draft) {
  draft.cursor = null;
  draft.isOnRack = draft.isStarred = false;
}

/** @param {Draft} draft */
export function turn(draft) {
  const { cursor } = draft;
  if (cursor) aim(draft, cursor, "turned", cursor.direction === "across" ? "down" : "across");
}

/** Presses on one square put the cursor there, turn it, and put it away. @param {Draft} draft @param {Square} square */
export function press(draft, square) {
  if (!sameSquare(draft.cursor, square)) aim(draft, square);
  else if (draft.cursor?.came === "turned") rest(draft);
  else turn(draft);
}

/** Goes on from `square`, over the tiles that are being laid. @param {Draft} draft @param {Square} square @param {Direction} direction */
export function advance(draft, square, direction) {
  const following = step(square, direction);
  if (!isOn(draft.board, following)) aim(draft, square, "stopped", direction);
  else if (laidAt(draft, following)) advance(draft, following, direction);
  else aim(draft, following, "advanced", direction);
}

/** @param {Draft} draft @param {Square} square @returns {Direction} */
function likelyDirection(draft, square) {
  const { board, cursor, mode } = draft;
  const laid = placements(draft);
  if (mode === "editing" || (cursor && laid.length > 0)) return cursor?.direction ?? "across";
  if (laid.some(({ row, col }) => col === square.col && row !== square.row)) return "down";
  const touches = (/** @type {Direction} */ way) =>
    [-1, 1].some((side) => symbolAt(board, step(square, way, side)));
  // From an old tile a word runs across that tile's word; from beside one, through it.
  const [along, other] = symbolAt(board, square)
    ? [touches("across"), touches("down")]
    : [touches("down"), touches("across")];
  return along && !other ? "down" : "across";
}
