// Entering a position with a real keyboard.
import { typableLetters } from "../board/pieces.js";
import { isOn, step } from "../board/squares.js";
import { closest } from "../lib/dom.js";
import { typedLetter } from "../lib/layouts.js";

/** @import {Direction, Square} from "../lib/types.js" */
/** @import {Draft} from "./draft.js" */

/** @type {Record<string, [Direction, number] | undefined>} */
const ARROWS = {
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};

/** @param {Draft} draft @param {KeyboardEvent} event @param {Square} square the focused one */
function onBoard(draft, { key }, square) {
  const arrow = ARROWS[key];
  const next = arrow && step(square, ...arrow);
  if (next) draft.aim(isOn(draft.position.board, next) ? next : square);
  else if (key === " " || key === "Enter") draft.press(square);
  else return false;
  return true;
}

/** @param {Draft} draft @param {KeyboardEvent} event @param {Square | "rack" | null} focused */
function anywhere(draft, event, focused) {
  const letter = typedLetter(event, typableLetters(draft.rules));
  const star = () => draft.star();
  /** @type {Record<string, (() => void) | undefined>} */
  const actions = {
    "?": star,
    "*": star,
    Backspace: () => draft.erase(),
    Delete: () => draft.eraseHere(),
    Escape: () => draft.aim(null),
  };
  const type = letter && (() => draft.type(letter, event.shiftKey || draft.isStarred));
  const action = actions[event.key] ?? type;
  if (!action) return false;
  if (focused === "rack" || (focused && !draft.cursor)) draft.aim(focused);
  action();
  return true;
}

/** @param {Draft} draft @param {() => import("../board/board.js").BoardView} board */
export function listenToKeyboard(draft, board) {
  document.addEventListener("keydown", (event) => {
    if (event.altKey || closest(event.target, "dialog, select")) return;
    if (event.ctrlKey || event.metaKey) {
      if (event.code === "KeyZ" && !event.shiftKey) draft.undo();
      return;
    }
    const square = board().squareAt(event.target);
    const focused = closest(event.target, "#rack") ? "rack" : square;
    if (!(square && onBoard(draft, event, square)) && !anywhere(draft, event, focused)) return;
    event.preventDefault();
    if (draft.cursor) board().focus(draft.cursor);
  });
}
