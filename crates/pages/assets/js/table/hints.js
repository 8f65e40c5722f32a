// A hint in its three steps: where to look, how many points, which tiles.
import { squareName } from "../draft/squares.js";
import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { outcomeLine, restLine } from "../lib/outcome.js";
import { send } from "./requests.js";

/** @import {HintView} from "#api" */
/** @import {Table} from "./table.js" */

/** It tells of a rack, so it is covered with the rack. @param {Table} table */
export const shownHint = (table) => (table.isOwnTurn ? table.state.hint : null);

/** @param {Table} table @param {HintView} hint */
function titleOf({ rules }, { swap, rare_points }) {
  if (swap !== null) return t("hints-if-played");
  if (rare_points !== null) return t("hints-common");
  return t(rules.switches.layout === "anywhere" ? "hints-best-found" : "hints-title");
}

/** The hint in words, a line for what it is and a line for the rest. @param {Table} table */
export function hintLines(table) {
  const hint = shownHint(table);
  if (!hint) return null;
  const { place, swap, rare_points } = hint;
  const outcome = outcomeLine(hint);
  if (!place) return [t("hints-no-move"), swap && restLine(swap)];
  const where = t("hints-place", { square: squareName(place), direction: place.direction });
  const title = titleOf(table, hint);
  const rest = restLine(swap ?? "");
  if (hint.points === null && swap !== null) return [rest, `${outcome} ${title}: ${where}.`];
  if (hint.points === null) return [`${title}: ${where}`, t("hints-next-points")];
  const points = t("points", { count: hint.points });
  const rare = rare_points === null ? "" : t("hints-rare", { points: rare_points });
  if (!hint.play) return [`${title}: ${points}, ${where}`, rare || t("hints-next-word")];
  const words = hint.play.words.map(({ word }) => word).join(", ");
  return [`${title}: ${words} — ${points}`, `${swap === null ? outcome : rest} ${rare}`];
}

/** @param {Table} table */
export function followHints(table) {
  const button = byId("hint", HTMLButtonElement);
  button.addEventListener("click", () => {
    // A hint that tiles have hidden is told again before the next step is spent.
    const wasHidden = table.laid.length > 0 && !table.isHintAsked;
    const { hint } = table.state;
    table.isHintAsked = true;
    table.changed();
    if (hint && (!hint.place || hint.play || wasHidden)) return;
    send(table, api.hint, {}, { button, isSettled: (now) => now.hint?.step !== hint?.step });
  });
  table.addEventListener("change", () => {
    button.hidden = !table.state.hints;
    button.disabled = !table.isOwnTurn;
  });
}
