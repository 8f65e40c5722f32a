// What inputs do while a position is entered, when any letter may go anywhere.
import { advance, aim, press, rest, turn } from "./cursor.js";
import { addTile } from "./rack.js";
import { EMPTY, isOn, step, symbolAt, withTiles } from "./squares.js";
import { BLANK, tileFor } from "./tiles.js";

/** @import {Draft, Input} from "#draft" */

/** @param {Draft} draft @param {Input} input */
export function edit(draft, input) {
  switch (input.type) {
    case "press":
      return press(draft, input.square);
    case "move":
      return aim(draft, input.square);
    case "press-rack":
      rest(draft);
      draft.isOnRack = true;
      return;
    case "turn":
      return turn(draft);
    case "star":
      if (draft.isOnRack) return typeLetter(draft, BLANK, false);
      draft.isStarred = !draft.isStarred && draft.rules.blanks > 0;
      return;
    case "type":
      return typeLetter(draft, input.letter, input.asBlank || draft.isStarred);
    case "erase":
      return erase(draft);
    case "delete":
      return write(draft, EMPTY);
    case "recall":
    case "rest":
      return rest(draft);
  }
}

/** Changes the square under the cursor. @param {Draft} draft @param {string} letter */
function write(draft, letter) {
  if (draft.cursor) draft.board = withTiles(draft.board, [{ ...draft.cursor, letter }]);
}

/** @param {Draft} draft @param {string} letter a capital @param {boolean} asBlank */
function typeLetter(draft, letter, asBlank) {
  const { cursor, rules } = draft;
  const symbol = tileFor(rules, letter);
  if (!symbol) return;
  if (draft.isOnRack && draft.rack.length < rules.rack) addTile(draft, symbol);
  if (!cursor || cursor.came === "stopped") return;
  write(draft, (asBlank && tileFor(rules, letter.toLowerCase())) || symbol);
  advance(draft, cursor, cursor.direction);
}

/** Erases the letter just typed, or else the chosen one. @param {Draft} draft */
function erase(draft) {
  const { cursor, board } = draft;
  if (draft.isOnRack) draft.rack.pop();
  if (!cursor) return;
  const { came, direction } = cursor;
  const before = step(cursor, direction, -1);
  const goesBack = came === "advanced" || !symbolAt(board, cursor);
  if (goesBack && isOn(board, before)) draft.cursor = { ...cursor, ...before };
  else if (came === "stopped") aim(draft, cursor, "advanced", direction);
  write(draft, EMPTY);
}
