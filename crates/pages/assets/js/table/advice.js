// How to lay tiles, told for the device at hand.
import { t } from "../lib/messages.js";

/** @param {boolean} isFirst whether the board is empty */
export function howToLay(isFirst) {
  if (matchMedia("(pointer: coarse)").matches)
    return t(isFirst ? "hint-first-touch" : "hint-next-touch");
  return t(isFirst ? "hint-first" : "hint-next");
}
