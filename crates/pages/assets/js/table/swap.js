// The dialog for passing, and for choosing tiles to swap.
import { slot } from "../board/rack.js";
import { ask, byId, fill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Table} from "./table.js" */

/** Why the bag does not allow a swap of `count` tiles, if it does not. @param {Table} table @param {number} count */
function obstacle({ rules, state: { bag } }, count) {
  const needed = Math.max(1, Number(rules.switches.swap_needs));
  if (bag === null) return null;
  if (bag < needed) return t("pass-needs", { needed, bag });
  return bag < count ? t("pass-too-many", { bag }) : null;
}

/** The tiles to swap: none for a pass, and null if the player plays on. @param {Table} table */
export async function askSwap(table) {
  const { rules } = table;
  const tiles = table.draft.rack.filter((tile) => !tile.borrowed);
  const marked = new Set(tiles.filter((tile) => tile.picked || tile.laid));
  if (marked.size === 0)
    for (const symbol of table.state.hint?.swap ?? "") {
      const advised = tiles.find((tile) => tile.symbol === symbol && !marked.has(tile));
      if (advised) marked.add(advised);
    }
  const swap = byId("swap", HTMLButtonElement);
  const showCount = () => {
    const barred = obstacle(table, marked.size);
    showText("swap-barred", barred);
    swap.disabled = marked.size === 0 || barred !== null;
    swap.textContent = t(swap.disabled ? "pass-swap-none" : "pass-swap", { count: marked.size });
  };
  const slots = tiles.map((tile) => {
    const button = slot(rules, { ...tile, laid: undefined, picked: Number(marked.has(tile)) });
    button.addEventListener("click", () => {
      if (!marked.delete(tile)) marked.add(tile);
      button.setAttribute("aria-pressed", String(marked.has(tile)));
      showCount();
    });
    return button;
  });
  fill(byId("swap-rack"), ...slots);
  showCount();
  byId("pass-ending").hidden = !table.state.ends_on_pass;

  const choice = await ask("pass-dialog");
  if (!choice) return null;
  return choice === "swap" ? [...marked] : [];
}
