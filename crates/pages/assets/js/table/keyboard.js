// Playing with the keyboard alone.
import { typableLetters } from "../board/pieces.js";
import { isOn, step } from "../board/squares.js";
import { byId, closest } from "../lib/dom.js";
import { typedLetter } from "../lib/layouts.js";
import { pressSquare, slotAt } from "./pointer.js";

/** @import {BoardView} from "../board/board.js" */
/** @import {Direction, Square} from "../lib/types.js" */
/** @import {Desk} from "./desk.js" */

/** @type {Record<string, {direction: Direction, steps: number} | undefined>} */
const ARROWS = {
  ArrowLeft: { direction: "across", steps: -1 },
  ArrowRight: { direction: "across", steps: 1 },
  ArrowUp: { direction: "down", steps: -1 },
  ArrowDown: { direction: "down", steps: 1 },
};

/** @param {Desk} desk @param {BoardView} board @param {() => void} play */
export function listenToKeyboard(desk, board, play) {
  const letters = typableLetters(desk.rules);
  const middle = Math.floor(desk.rules.board.length / 2);

  /** @param {KeyboardEvent} event @param {Square} square @returns {boolean} whether the key meant something */
  function onBoard(event, square) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const next = step(square, arrow.direction, arrow.steps);
      if (!isOn(desk.state.board, next)) return true;
      board.focus(next);
      if (desk.canLay && desk.cursor && desk.hand.laidTiles().length > 0)
        desk.cursor = { ...desk.cursor, ...next };
      else if (desk.canLay) desk.aim(next);
      desk.changed();
    } else if (
      event.key === " " ||
      (event.key === "Enter" && desk.hand.tiles.some((tile) => tile.picked))
    ) {
      pressSquare(desk, square);
    } else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onRack(event) {
    const [slot, arrow] = [slotAt(desk, event.target), ARROWS[event.key]];
    if (!slot || arrow?.direction !== "across") return false;
    const place = Math.min(Math.max(slot.place + arrow.steps, 0), slot.hand.tiles.length - 1);
    if (event.shiftKey) slot.hand.move(slot.tile, place);
    desk.changed();
    byId("rack").querySelectorAll("button")[place]?.focus();
    return true;
  }

  /** @param {KeyboardEvent} event */
  function anywhere(event) {
    if (!desk.canLay) return false;
    const letter = typedLetter(event, letters);
    if (letter) {
      if (!desk.cursor) desk.aim(board.squareAt(event.target) ?? { row: middle, col: middle });
      desk.type(letter, event.shiftKey);
    } else if (event.key === "Enter" && !closest(event.target, "a, button")) {
      play();
    } else if (event.key === "Backspace" || event.key === "Escape") {
      if (event.key === "Escape") desk.takeAllBack();
      else desk.erase();
      desk.changed();
    } else return false;
    if (desk.cursor) board.focus(desk.cursor);
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (byId("table").hidden) return;
    if (event.ctrlKey || event.metaKey || event.altKey || closest(event.target, "dialog, input"))
      return;
    const square = board.squareAt(event.target);
    if ((square && onBoard(event, square)) || onRack(event) || anywhere(event))
      event.preventDefault();
  });
}
