// Asking which letter a blank is to be.
import { BLANK, blankLetter, tileElement, typableLetters } from "../board/pieces.js";
import { ask, byId, element, fill } from "../lib/dom.js";
import { typedLetter } from "../lib/layouts.js";

/** @import {Rules} from "../lib/types.js" */
/** @import {Desk} from "./desk.js" */
/** @import {HeldTile} from "./hand.js" */

/** @param {Rules} rules @returns {Promise<string>} empty if the player thought better of it */
function askLetter(rules) {
  const letters = typableLetters(rules);
  const buttons = [...new Set(letters.map((letter) => blankLetter(rules, letter)))].map((letter) =>
    element(
      "button",
      { class: "slot", value: letter, "aria-label": letter },
      tileElement(rules, letter.toLowerCase()),
    ),
  );
  fill(byId("blank-letters"), ...buttons);
  const dialog = byId("blank-dialog", HTMLDialogElement);
  dialog.onkeydown = (event) => {
    const letter = typedLetter(event, letters);
    if (letter) dialog.close(blankLetter(rules, letter));
  };
  return ask("blank-dialog");
}

/**
 * Calls `lay` with the letter of `tile`: at once, unless it is a blank fresh from the rack.
 * @param {Desk} desk @param {HeldTile} tile @param {(letter: string) => void} lay
 */
export async function withLetter(desk, tile, lay) {
  if (tile.symbol !== BLANK || tile.laid) return lay(tile.laid?.letter ?? tile.symbol);
  const letter = await askLetter(desk.rules);
  // The game may have moved on while the dialog was open.
  if (!letter || !desk.canLay || !desk.hand.tiles.includes(tile)) return;
  lay(letter);
  desk.changed();
}
