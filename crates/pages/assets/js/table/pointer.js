// Laying and arranging tiles with a mouse or a finger.
import { enableDragging } from "../board/drag.js";
import { wordsAt } from "../board/squares.js";
import { byId, closest } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";
import { t } from "../lib/messages.js";
import { withLetter } from "./blanks.js";
import { ransom } from "./stars.js";

/** @import {BoardView} from "../board/board.js" */
/** @import {Square} from "../lib/types.js" */
/** @import {Desk} from "./desk.js" */
/** @import {HeldTile} from "./hand.js" */

/** The tile of a rack that `target` is in. @param {Desk} desk @param {EventTarget | null} target */
export function slotAt(desk, target) {
  const slot = closest(target, "[data-place]");
  const [seat, place] = [Number(slot?.dataset.seat), Number(slot?.dataset.place)];
  return slot && desk.canArrange(seat)
    ? { hand: desk.hands[seat], place, tile: desk.hands[seat].tiles[place] }
    : null;
}

/** @param {Desk} desk @param {HeldTile} tile @param {Square} square */
function lay(desk, tile, square) {
  const wanted = ransom(desk, square);
  desk.cursor = null;
  if (wanted && wanted !== tile.symbol)
    return desk.changed(t("hint-star-letter", { letter: wanted }));
  if (wanted) desk.hand.lay(tile, square, wanted, true);
  else if (desk.isFree(square))
    withLetter(desk, tile, (letter) => desk.isFree(square) && desk.hand.lay(tile, square, letter));
  desk.changed();
}

/** What a tap, or the space bar, does on a square. @param {Desk} desk @param {Square} square */
export function pressSquare(desk, square) {
  // A player may mean to start a word here, and is offered the meaning beside the verdict.
  if (!desk.canLay) return showMeaning(wordsAt(desk.state.turns, square));
  const picked = desk.hand.tiles.filter((tile) => tile.picked);
  const tile = picked.find((each) => each === desk.chosen) ?? picked[0];
  const lying = desk.hand.tileAt(square);
  if (tile && (desk.isFree(square) || ransom(desk, square))) return lay(desk, tile, square);
  if (lying) desk.hand.takeBack([lying]);
  else desk.aim(square);
  desk.changed();
}

/** @param {Desk} desk @param {HeldTile} tile */
function pressTile(desk, tile) {
  if (tile.laid) desk.hand.takeBack([tile]);
  else if (desk.cursor) withLetter(desk, tile, (letter) => desk.layAtCursor(tile, letter));
  else {
    tile.picked = !tile.picked;
    desk.chosen = tile;
  }
  desk.changed();
}

/** @param {Desk} desk @param {BoardView} board */
export function listenToPointer(desk, board) {
  board.root.addEventListener("click", (event) => {
    const square = board.squareAt(event.target);
    if (square) pressSquare(desk, square);
  });
  board.root.addEventListener("contextmenu", (event) => {
    const tile = desk.canLay && desk.hand.tileAt(board.squareAt(event.target));
    if (!tile) return;
    event.preventDefault();
    desk.hand.takeBack([tile]);
    desk.changed();
  });
  byId("rack").addEventListener("click", (event) => {
    const slot = slotAt(desk, event.target);
    if (slot) pressTile(desk, slot.tile);
  });

  enableDragging(byId("table"), ".square, [data-place], #rack", (pressed) => {
    const from = slotAt(desk, pressed);
    const hand = from?.hand ?? desk.hand;
    const tile = from?.tile ?? (desk.canLay && hand.tileAt(board.squareAt(pressed)));
    const shown = closest(pressed, ".tile");
    if (!tile || !shown) return null;
    const drop = (/** @type {HTMLElement | null} */ target) => {
      // The turn may have passed, or the tile been played, while it was in the air.
      if (!desk.canArrange(hand.seat) || !hand.tiles.includes(tile)) return;
      const [square, slot] = [board.squareAt(target), slotAt(desk, target)];
      if (square && hand === desk.hand) return lay(desk, tile, square);
      hand.takeBack([tile]);
      if (slot?.hand === hand) hand.move(tile, slot.place);
      desk.changed();
    };
    return { tile: shown, drop };
  });
}
