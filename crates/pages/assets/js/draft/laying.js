// What inputs do while a word is laid from the rack.
import { advance, aim, press, rest } from "./cursor.js";
import * as rack from "./rack.js";
import { isOn, sameSquare, step, symbolAt } from "./squares.js";
import { BLANK, blankLetter, isBlank } from "./tiles.js";

/** @import {LaidTile, Square} from "#api" */
/** @import {Draft, Input, RackTile} from "#draft" */

/** @param {Draft} draft @param {Input} input */
export function lay(draft, input) {
  const tile = draft.rack.find(({ id }) => "id" in input && id === input.id);
  switch (input.type) {
    case "press":
      return pressSquare(draft, input.square);
    case "move":
      return aim(draft, input.square);
    case "type":
      return typeLetter(draft, input.letter, input.asBlank);
    case "erase":
      return erase(draft);
    case "recall":
      return recall(draft);
    case "rest":
      return rest(draft);
    case "press-tile":
      return tile && pressTile(draft, tile);
    case "drop":
      return tile && layOn(draft, tile, input.square);
    case "take-back":
      return tile && takeBack(draft, tile);
    case "reorder":
      return tile && rack.reorder(draft, tile, input.place);
    case "shuffle":
      return rack.shuffle(draft, input.seed);
    case "name-blank":
      return nameBlank(draft, input.letter);
    case "lay-play":
      return layPlay(draft, input.tiles);
    case "offer":
      for (const each of draft.rack) each.offered = input.ids.includes(each.id);
      return;
    case "deal":
      return rack.deal(draft, input.board, input.rack);
  }
}

/** The letter that would take a blank from `square`, if any would. @param {Draft} draft @param {Square} square */
function swapLetter({ rules, board }, square) {
  const symbol = symbolAt(board, square);
  return rules.switches.blank_swap && symbol && isBlank(symbol) ? symbol.toUpperCase() : null;
}

/** @param {Draft} draft @param {string} symbol */
function spare(draft, symbol) {
  return draft.rack.find((tile) => tile.symbol === symbol && !tile.laid);
}

/** @param {Draft} draft @param {RackTile} tile @param {Square} square @param {string} name what a blank stands for */
function put(draft, tile, { row, col }, name) {
  delete rack.laidAt(draft, { row, col })?.laid;
  const order = 1 + Math.max(...draft.rack.map(({ laid }) => laid?.order ?? 0));
  const letter = tile.symbol === BLANK ? name.toLowerCase() : tile.symbol;
  tile.laid = { row, col, letter, order, onBlank: Boolean(symbolAt(draft.board, { row, col })) };
  for (const each of draft.rack) delete each.picked;
}

/** @param {Draft} draft @param {RackTile} tile @param {Square} square */
function layOn(draft, tile, square, name = tile.laid?.letter ?? tile.symbol) {
  const letter = swapLetter(draft, square);
  rest(draft);
  if (letter && letter !== tile.symbol) draft.obstacle = { kind: "star-letter", letter };
  else if (!letter && symbolAt(draft.board, square)) return;
  else if (name === BLANK) draft.unnamed = { id: tile.id, square };
  else put(draft, tile, square, name);
}

/** Lays `tile` on the first empty square from the cursor on. @param {Draft} draft @param {RackTile} tile */
function layAtCursor(draft, tile, name = tile.symbol) {
  if (!draft.cursor) return;
  const { direction } = draft.cursor;
  /** @type {Square} */
  let square = draft.cursor;
  while (symbolAt(draft.board, square) || rack.laidAt(draft, square))
    square = step(square, direction);
  if (!isOn(draft.board, square)) return;
  if (name === BLANK) draft.unnamed = { id: tile.id, square: null };
  else {
    put(draft, tile, square, name);
    advance(draft, square, direction);
  }
}

/** @param {Draft} draft @param {string} letter empty if the player thought better of it */
function nameBlank(draft, letter) {
  const { id, square } = draft.unnamed ?? {};
  const tile = letter && draft.rack.find((each) => each.id === id);
  draft.unnamed = null;
  if (tile && square) layOn(draft, tile, square, letter);
  else if (tile) layAtCursor(draft, tile, letter);
}

/** @param {Draft} draft @param {Square} square */
function pressSquare(draft, square) {
  const [picked, lying] = [rack.pickedTile(draft), rack.laidAt(draft, square)];
  if (picked && (!symbolAt(draft.board, square) || swapLetter(draft, square)))
    layOn(draft, picked, square);
  else if (lying) takeBack(draft, lying);
  else press(draft, square);
}

/** @param {Draft} draft @param {RackTile} tile */
function pressTile(draft, tile) {
  const { cursor, board } = draft;
  // A press on an old word may only have asked its meaning, so a cursor there draws no tile.
  const isDrawn = cursor && (cursor.came === "advanced" || !symbolAt(board, cursor));
  if (tile.laid) takeBack(draft, tile);
  else if (isDrawn && cursor.came !== "stopped") layAtCursor(draft, tile);
  else {
    rest(draft);
    if (tile.picked) delete tile.picked;
    else tile.picked = 1 + Number(rack.pickedTile(draft)?.picked ?? 0);
  }
}

/** The cursor goes to the freed square, unless it waits at an earlier gap of the word. @param {Draft} draft @param {RackTile} tile */
function takeBack(draft, tile) {
  const [{ cursor }, { laid }] = [draft, tile];
  rack.takeBack(tile);
  if (!cursor || !laid || laid.onBlank) return;
  const ahead = laid.row - cursor.row + (laid.col - cursor.col);
  const isAhead = ahead > 0 && sameSquare(step(cursor, cursor.direction, ahead), laid);
  if (!isAhead || symbolAt(draft.board, cursor) || rack.laidAt(draft, cursor))
    aim(draft, laid, "aimed", cursor.direction);
}

/** A word may be typed whole, or without the letters already there. @param {Draft} draft @param {string} letter @param {boolean} asBlank */
function typeLetter(draft, letter, asBlank) {
  const { cursor } = draft;
  const standIn = blankLetter(draft.rules, letter);
  const under = cursor && symbolAt(draft.board, cursor)?.toUpperCase();
  const wanted = asBlank ? [BLANK, letter, standIn] : [letter, standIn, BLANK];
  const tile = wanted.map((symbol) => spare(draft, symbol)).find(Boolean);
  if (cursor && (under === letter || under === standIn)) advance(draft, cursor, cursor.direction);
  else if (tile) layAtCursor(draft, tile, standIn);
  else draft.obstacle = { kind: "no-letter", letter };
}

/** Takes back the tile that was laid last, and puts the cursor there. @param {Draft} draft */
function erase(draft) {
  const last = rack.placements(draft).at(-1);
  if (last) aim(draft, last);
  delete rack.laidAt(draft, last)?.laid;
}

/** @param {Draft} draft */
function recall(draft) {
  draft.rack.forEach(rack.takeBack);
  rest(draft);
}

/** @param {Draft} draft @param {LaidTile[]} tiles */
function layPlay(draft, tiles) {
  const isFree = (/** @type {Square} */ square) => Number(!symbolAt(draft.board, square));
  recall(draft);
  // Blanks come off the board first, since the same play lays them again.
  for (const laid of [...tiles].sort((a, b) => isFree(a) - isFree(b))) {
    rack.lendBlanks(draft);
    const tile = spare(draft, isBlank(laid.letter) ? BLANK : laid.letter);
    if (tile) layOn(draft, tile, laid, laid.letter);
  }
}
