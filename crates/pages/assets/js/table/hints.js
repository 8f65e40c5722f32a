// A hint in its three steps: where to look, how many points, which tiles.
import { BLANK, isBlank } from "../board/pieces.js";
import { squareName } from "../board/squares.js";
import { byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { send } from "./actions.js";
import { settleStars } from "./stars.js";

/** @import {Play} from "../lib/types.js" */
/** @import {Desk} from "./desk.js" */

/** It tells of a rack, so it is covered with the rack. @param {Desk} desk */
export const shownHint = (desk) => (desk.isOwnTurn ? desk.state.hint : null);

/** The hint in words, a line for what it is and a line for the rest. @param {Desk} desk */
export function hintLines(desk) {
  const hint = shownHint(desk);
  if (!hint) return null;
  if (!hint.place) return [t("hints-no-move")];
  const where = t("hints-place", {
    square: squareName(hint.place),
    direction: hint.place.direction,
  });
  const title = t(desk.rules.switches.layout === "anywhere" ? "hints-best-found" : "hints-title");
  if (hint.points === null) return [`${title}: ${where}`, t("hints-next-points")];
  const points = t("points", { count: hint.points });
  if (!hint.play) return [`${title}: ${points}, ${where}`, t("hints-next-word")];
  return [`${title}: ${hint.play.words.map(({ word }) => word).join(", ")} — ${points}`];
}

/** @param {Desk} desk @param {Play} play */
export function layHint(desk, { tiles }) {
  const { hand } = desk;
  desk.takeAllBack();
  settleStars(hand);
  // Stars come off the board first, since the same move lays them again.
  const swapsFirst = [...tiles].sort((a, b) => Number(desk.isFree(a)) - Number(desk.isFree(b)));
  for (const { letter, ...square } of swapsFirst) {
    const tile = hand.spare(isBlank(letter) ? BLANK : letter);
    if (tile) hand.lay(tile, square, letter, !desk.isFree(square));
    settleStars(hand);
  }
  desk.changed();
  byId("play").focus({ preventScroll: true });
}

/** @param {Desk} desk */
export function followHints(desk) {
  const button = byId("hint", HTMLButtonElement);
  button.addEventListener("click", () => {
    // The hint speaks where tiles on the board would be judged.
    desk.takeAllBack();
    desk.changed();
    const { hint } = desk.state;
    if (!hint || (hint.place && !hint.play)) send(desk, "/hints", {});
  });
  desk.addEventListener("change", () => {
    button.hidden = !desk.state.hints;
    button.disabled = !desk.isOwnTurn;
  });
}
