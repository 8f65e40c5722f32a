// Asking which letter a blank is to be.
import { blankLetter, typableLetters } from "../draft/tiles.js";
import { ask, byId, element, fill } from "../lib/dom.js";
import { typedLetter } from "../lib/layouts.js";
import { tileElement } from "./pieces.js";

/** @import {Rules} from "#api" */

/** @param {Rules} rules @returns {Promise<string>} empty if the player thought better of it */
export function askLetter(rules) {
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
