// The rack, and the letters on the screen. A phone's own keyboard would cover the board.
import { tileElement, tileLabel } from "../board/pieces.js";
import { byId, closest, element, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Rules} from "../lib/types.js" */
/** @import {Draft} from "./draft.js" */

/** @param {Draft} draft */
export function listenToKeypad(draft) {
  byId("letters").addEventListener("click", ({ target }) => {
    const letter = closest(target, "button")?.textContent;
    if (letter) draft.type(letter);
  });
  byId("rack").addEventListener("click", () => draft.aim("rack"));
  byId("turn").addEventListener("click", () => draft.turn());
  byId("star").addEventListener("click", () => draft.star());
  byId("erase").addEventListener("click", () => draft.erase());
  byId("done").addEventListener("click", () => {
    draft.aim(null);
    byId("rack").focus();
  });
}

/** @param {Rules} rules */
export function buildKeypad(rules) {
  const keys = rules.tiles.map(({ letter }) => element("button", { type: "button" }, letter));
  fill(byId("letters"), ...keys);
  byId("star").hidden = rules.blanks === 0;
}

/** @param {Draft} draft */
export function showKeypad({ target, direction, isStarred, position, rules }) {
  byId("keypad").hidden = !target;
  byId("turn").hidden = target === "rack";
  byId("turn").textContent = t("editor-direction", { direction });
  byId("star").setAttribute("aria-pressed", String(isStarred));

  const [rack, tiles] = [byId("rack"), [...position.rack]];
  const named = tiles.map((symbol) => tileLabel(rules, symbol)).join("; ");
  const label = named ? t("editor-rack", { tiles: named }) : t("editor-rack-empty");
  rack.classList.toggle("aimed", target === "rack");
  const slots = Array.from({ length: rules.rack }, (_, place) =>
    tiles[place] ? tileElement(rules, tiles[place]) : element("span", { class: "slot" }),
  );
  if (named || target === "rack") fill(rack, ...slots, element("span", { class: "unseen" }, label));
  else fill(rack, label);
}
