// Laying and arranging tiles with a mouse or a finger.
import { laidAt } from "../draft/rack.js";
import { byId, closest } from "../lib/dom.js";
import { enableDragging } from "./drag.js";
import { placeOf } from "./rack.js";

/** @import {BoardWidget} from "./widget.js" */

export const DROP_TARGETS = ".square, #rack .slot, #rack";

/** The rack's tile that `target` shows, on the board or in its slot. @param {BoardWidget} widget @param {EventTarget | null} target */
export function tileAt({ keeper, grid }, target) {
  if (!keeper.canLay) return undefined;
  const slot = closest(target, "#rack button");
  return slot ? keeper.draft.rack[placeOf(slot)] : laidAt(keeper.draft, grid.squareAt(target));
}

/** @param {BoardWidget} widget @param {number} id @param {HTMLElement | null} target */
export function drop(widget, id, target) {
  const square = widget.grid.squareAt(target);
  const place = target?.matches("#rack .slot") ? placeOf(target) : null;
  // Or Enter would press the slot that the tile came from.
  widget.grid.focus(square);
  widget.input(square ? { type: "drop", id, square } : { type: "take-back", id });
  if (place !== null) widget.input({ type: "reorder", id, place });
}

/** @param {BoardWidget} widget */
export function listenToPointer(widget) {
  const { keeper, rack } = widget;
  const { root } = widget.grid;
  root.addEventListener("click", ({ target }) => {
    const square = widget.grid.squareAt(target);
    if (square) widget.input({ type: "press", square });
  });
  if (keeper.draft.mode === "editing")
    return rack.addEventListener("click", () => widget.input({ type: "press-rack" }));

  root.addEventListener("contextmenu", (event) => {
    const tile = tileAt(widget, event.target);
    if (!tile) return;
    event.preventDefault();
    widget.input({ type: "take-back", id: tile.id });
  });
  rack.addEventListener("click", ({ target }) => {
    const tile = tileAt(widget, target);
    if (tile) widget.input({ type: "press-tile", id: tile.id });
  });
  byId("recall").addEventListener("click", () => widget.input({ type: "recall" }));
  byId("shuffle").addEventListener("click", () =>
    widget.input({ type: "shuffle", seed: Math.floor(Math.random() * 2 ** 32) }),
  );
  // After a click Enter plays the word, and does not click again. Only a picked tile keeps the keys.
  byId("hand").addEventListener("click", ({ detail }) => {
    if (detail > 0 && closest(document.activeElement, "#hand button:not(.slot[aria-pressed=true])"))
      widget.grid.focus(keeper.draft.cursor);
  });

  for (const source of [root, rack])
    enableDragging(source, DROP_TARGETS, (pressed) => {
      const [tile, shown] = [tileAt(widget, pressed), closest(pressed, ".tile")];
      return tile && shown ? { tile: shown, drop: (at) => drop(widget, tile.id, at) } : null;
    });
}
