// The dialog for passing, and for choosing tiles to swap.
import { tileElement, tileLabel } from "../board/pieces.js";
import { ask, byId, element, fill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Desk} from "./desk.js" */

/** Why the bag does not allow a swap of `count` tiles, if it does not. @param {Desk} desk @param {number} count */
function obstacle({ rules, state: { bag } }, count) {
  const needed = Math.max(1, Number(rules.switches.swap_needs));
  if (bag === null) return null;
  if (bag < needed) return t("pass-needs", { needed, bag });
  return bag < count ? t("pass-too-many", { bag }) : null;
}

/** The tiles to swap: none for a pass, and null if the player plays on. @param {Desk} desk */
export async function askSwap(desk) {
  const { rules } = desk;
  const tiles = desk.hand.tiles.filter((tile) => !tile.borrowed);
  const marked = new Set(tiles.filter((tile) => tile.picked || tile.laid));
  const swap = byId("swap", HTMLButtonElement);
  const showCount = () => {
    const barred = obstacle(desk, marked.size);
    showText("swap-barred", barred);
    swap.disabled = marked.size === 0 || barred !== null;
    swap.textContent = t(swap.disabled ? "pass-swap-none" : "pass-swap", { count: marked.size });
  };
  const slots = tiles.map((tile) => {
    const attributes = {
      class: "slot",
      type: "button",
      "aria-label": tileLabel(rules, tile.symbol),
      "aria-pressed": String(marked.has(tile)),
    };
    const slot = element("button", attributes, tileElement(rules, tile.symbol));
    slot.addEventListener("click", () => {
      if (!marked.delete(tile)) marked.add(tile);
      slot.setAttribute("aria-pressed", String(marked.has(tile)));
      showCount();
    });
    return slot;
  });
  fill(byId("swap-rack"), ...slots);
  showCount();

  const choice = await ask("pass-dialog");
  if (!choice) return null;
  return choice === "swap" ? [...marked] : [];
}
