// How many tiles are left, and which are unseen.
import { tileElement, tileLabel } from "../board/pieces.js";
import { BLANK } from "../draft/tiles.js";
import { ask, byId, element, fill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
function showUnseen({ rules, state }) {
  const [unseen, bag] = [[...(state.unseen ?? "")], state.bag ?? 0];
  const symbols = [...rules.tiles.map((tile) => tile.letter), ...(rules.blanks ? [BLANK] : [])];
  const kinds = symbols.map((symbol) => {
    const count = unseen.filter((each) => each === symbol).length;
    const label = element("span", { class: "unseen" }, tileLabel(rules, symbol));
    return element(
      "li",
      { class: count === 0 && "gone" },
      tileElement(rules, symbol),
      label,
      `×${count}`,
    );
  });
  fill(byId("unseen-tiles"), ...kinds);
  showText("unseen-text", t("unseen-text", { bag, racks: unseen.length - bag }));
}

/** @param {Table} table */
export function followBag(table) {
  const button = byId("bag", HTMLButtonElement);
  button.addEventListener("click", () => {
    showUnseen(table);
    ask("unseen-dialog");
  });
  table.addEventListener("change", () => {
    const count = table.state.bag;
    button.hidden = count === null;
    if (count === null) return;
    // What is unseen tells what is on the covered rack.
    button.disabled = table.isCovered;
    button.title = button.ariaLabel = t("table-bag", { count });
    showText("bag-count", String(count));
    if (byId("unseen-dialog", HTMLDialogElement).open && !table.isCovered) showUnseen(table);
  });
}
