// The board and the rack as one control. It draws a draft, and turns gestures and keys into inputs.
import { placements } from "../draft/rack.js";
import { byId, fill } from "../lib/dom.js";
import { askLetter } from "./blanks.js";
import { Grid } from "./grid.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";
import { drawRack } from "./rack.js";

/** @import {Square} from "#api" */
/** @import {Draft, Input} from "#draft" */
/** @import {Scene} from "./grid.js" */

/**
 * Whoever keeps the draft.
 * @typedef {object} Keeper
 * @property {Draft} draft
 * @property {boolean} canLay false while the board is only to be looked at
 * @property {(input: Input) => void} input applies it, and has the widget show what came of it
 */

export class BoardWidget {
  rack = byId("rack");

  /**
   * @param {HTMLElement} root the board's element @param {Keeper} keeper
   * @param {{play?: () => void, look?: (square: Square) => void}} actions for Enter, and for a press while nothing can be laid
   */
  constructor(root, keeper, actions = {}) {
    this.grid = new Grid(root, keeper.draft.rules);
    this.keeper = keeper;
    this.actions = actions;
    listenToPointer(this);
    listenToKeys(this);
  }

  /** @param {Partial<Scene>} marks what the page adds to the draft */
  show(marks = {}) {
    const { draft, canLay } = this.keeper;
    if (this.grid.rules !== draft.rules) this.grid = new Grid(this.grid.root, draft.rules);
    const own = canLay && { laid: placements(draft), cursor: draft.cursor };
    this.grid.show({ board: draft.board, ...own, ...marks });
    this.rack.hidden = !canLay;
    if (canLay) drawRack(this.rack, draft);
    else fill(this.rack);
  }

  /** @param {Input} input */
  async input(input) {
    const { keeper } = this;
    if (!keeper.canLay) return input.type === "press" && this.actions.look?.(input.square);
    const { unnamed } = keeper.draft;
    keeper.input(input);
    if (!keeper.draft.unnamed || keeper.draft.unnamed === unnamed) return;
    const asked = keeper.draft.unnamed;
    const letter = await askLetter(keeper.draft.rules);
    // The game may have moved on while the dialog was open.
    if (keeper.draft.unnamed !== asked) return;
    keeper.input({ type: "name-blank", letter: keeper.canLay ? letter : "" });
    this.grid.focus(keeper.draft.cursor ?? asked.square);
  }
}
