// A hint in its three steps: where to look, how many points, which tiles.
import { squareName } from "../draft/squares.js";
import { api } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { send } from "./requests.js";

/** @import {Table} from "./table.js" */

/** It tells of a rack, so it is covered with the rack. @param {Table} table */
export const shownHint = (table) => (table.isOwnTurn ? table.state.hint : null);

/** The hint in words, a line for what it is and a line for the rest. @param {Table} table */
export function hintLines(table) {
  const hint = shownHint(table);
  if (!hint) return null;
  if (!hint.place) return [t("hints-no-move")];
  const where = t("hints-place", {
    square: squareName(hint.place),
    direction: hint.place.direction,
  });
  const title = t(table.rules.switches.layout === "anywhere" ? "hints-best-found" : "hints-title");
  if (hint.points === null) return [`${title}: ${where}`, t("hints-next-points")];
  const points = t("points", { count: hint.points });
  if (!hint.play) return [`${title}: ${points}, ${where}`, t("hints-next-word")];
  return [`${title}: ${hint.play.words.map(({ word }) => word).join(", ")} — ${points}`];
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
