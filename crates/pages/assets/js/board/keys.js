// Working the board and the rack with the keyboard alone.
import { pickedTile } from "../draft/rack.js";
import { centre, isOn, step } from "../draft/squares.js";
import { typableLetters } from "../draft/tiles.js";
import { closest } from "../lib/dom.js";
import { typedLetter } from "../lib/layouts.js";
import { tileAt } from "./pointer.js";

/** @import {Direction, Square} from "#api" */
/** @import {Draft, Input} from "#draft" */
/** @import {BoardWidget} from "./widget.js" */

/** @type {Record<string, [Direction, number] | undefined>} */
const ARROWS = {
  ArrowLeft: ["across", -1],
  ArrowRight: ["across", 1],
  ArrowUp: ["down", -1],
  ArrowDown: ["down", 1],
};
/** @type {Record<Draft["mode"], Record<string, "erase" | "recall" | "delete" | "star" | undefined>>} */
const COMMANDS = {
  laying: { Backspace: "erase", Escape: "recall" },
  editing: { Backspace: "erase", Escape: "recall", Delete: "delete", "?": "star", "*": "star" },
};

/** @param {BoardWidget} widget @param {KeyboardEvent} event @param {Square} square the focused one */
function onBoard(widget, { key }, square) {
  const { draft, canLay } = widget.keeper;
  const arrow = ARROWS[key];
  const isEnterAPress = !canLay || draft.mode === "editing" || pickedTile(draft);
  if (arrow) {
    const beside = step(square, ...arrow);
    if (!isOn(draft.board, beside)) return true;
    widget.grid.focus(beside, {});
    widget.input({ type: "move", square: beside });
  } else if (key === " " || (key === "Enter" && isEnterAPress)) {
    widget.input({ type: "press", square });
  } else return false;
  return true;
}

/** @param {BoardWidget} widget @param {KeyboardEvent} event */
function onRack(widget, { key, shiftKey, target }) {
  const [tile, [direction, steps = 0] = []] = [tileAt(widget, target), ARROWS[key]];
  if (!tile || direction !== "across") return false;
  const place = widget.keeper.draft.rack.indexOf(tile) + steps;
  if (shiftKey) widget.input({ type: "reorder", id: tile.id, place });
  else widget.rack.querySelectorAll("button")[place]?.focus();
  return true;
}

/** @param {BoardWidget} widget @param {KeyboardEvent} event @param {Square | null} focused */
function anywhere(widget, event, focused) {
  const { draft, canLay } = widget.keeper;
  if (!canLay) return false;
  if (event.key === "Enter" && !closest(event.target, "a, button")) {
    widget.actions.play?.();
    return true;
  }
  const type = COMMANDS[draft.mode][event.key];
  const letter = typedLetter(event, typableLetters(draft.rules));
  /** @type {Input | null} */
  const input = type ? { type } : letter ? { type: "type", letter, asBlank: event.shiftKey } : null;
  if (!input) return false;
  const start = draft.mode === "editing" ? focused : letter && (focused ?? centre(draft.board));
  if (event.target === widget.rack) widget.input({ type: "press-rack" });
  else if (start && !draft.cursor) widget.input({ type: "move", square: start });
  widget.input(input);
  const { cursor } = widget.keeper.draft;
  if (cursor) widget.grid.focus(cursor, {});
  return true;
}

/** @param {BoardWidget} widget */
export function listenToKeys(widget) {
  document.addEventListener("keydown", (event) => {
    const isElsewhere = closest(event.target, "dialog, select, input:not([type=checkbox])");
    if (event.ctrlKey || event.metaKey || event.altKey || isElsewhere) return;
    if (widget.grid.root.closest("[hidden]")) return;
    const square = widget.grid.squareAt(event.target);
    const isTaken =
      (square && onBoard(widget, event, square)) ||
      onRack(widget, event) ||
      anywhere(widget, event, square);
    if (isTaken) event.preventDefault();
  });
}
