// How many tiles are left, and which are unseen.
import { BLANK, tileElement, tileLabel } from "../board/pieces.js";
import { ask, byId, element, fill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Desk} from "./desk.js" */

/** @param {Desk} desk */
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

/** @param {Desk} desk */
export function followBag(desk) {
  const button = byId("bag", HTMLButtonElement);
  button.addEventListener("click", () => {
    showUnseen(desk);
    ask("unseen-dialog");
  });
  desk.addEventListener("change", () => {
    const count = desk.state.bag;
    button.hidden = count === null;
    if (count === null) return;
    // What is unseen tells what is on the covered rack.
    button.disabled = desk.isCovered;
    button.title = button.ariaLabel = t("table-bag", { count });
    showText("bag-count", String(count));
    if (byId("unseen-dialog", HTMLDialogElement).open && !desk.isCovered) showUnseen(desk);
  });
}
