// Draws a rack.
import { element, fill, refill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { tileElement, tileLabel } from "./pieces.js";

/** @import {Rules} from "#api" */
/** @import {Draft, RackTile} from "#draft" */

/** A tile's place, empty while the tile lies on the board. @param {Rules} rules @param {RackTile} tile */
export function slot(rules, { id, symbol, laid, picked }) {
  const tile = tileLabel(rules, symbol);
  const attributes = {
    class: "slot",
    type: "button",
    "data-key": id,
    "aria-label": laid ? t("table-take-back", { tile }) : tile,
    "aria-pressed": !laid && String(Boolean(picked)),
  };
  return element("button", attributes, !laid && tileElement(rules, symbol));
}

/** @param {HTMLElement} root @param {Draft} draft */
export function drawRack(root, { rules, mode, rack, isOnRack }) {
  if (mode === "laying") return refill(root, ...rack.map((tile) => slot(rules, tile)));
  // Here the whole rack is one button, which takes the typing.
  const tiles = rack.map(({ symbol }) => tileLabel(rules, symbol)).join("; ");
  const label = tiles ? t("editor-rack", { tiles }) : t("editor-rack-empty");
  const slots = Array.from({ length: rules.rack }, (_, place) =>
    element("span", { class: "slot" }, rack[place] && tileElement(rules, rack[place].symbol)),
  );
  root.classList.toggle("aimed", isOnRack);
  if (tiles || isOnRack) fill(root, ...slots, element("span", { class: "unseen" }, label));
  else fill(root, label);
}

/** An open rack in small, for everyone to see. @param {Draft} draft */
export function smallRack({ rules, rack }) {
  const label = `${t("table-rack")}: ${rack.map(({ symbol }) => symbol).join(" ")}`;
  const tiles = rack.map(({ symbol }) => tileElement(rules, symbol));
  return element("span", { class: "player-rack", role: "img", "aria-label": label }, ...tiles);
}

/** Where on its rack a slot, or a small rack's tile, stands. @param {Element} shown */
export function placeOf(shown) {
  return [...(shown.parentElement?.children ?? [])].indexOf(shown);
}
