// The function from a draft and an input to the next draft. Nothing in this folder knows a page.
import { edit } from "./editing.js";
import { lay } from "./laying.js";
import { lendBlanks } from "./rack.js";

/** @import {Rules} from "#api" */
/** @import {Draft, Input, RackTile} from "#draft" */

/**
 * @param {Rules} rules @param {Draft["mode"]} mode @param {string[]} board
 * @param {string | Omit<RackTile, "id">[]} tiles a rack's letters, or the rack of an earlier draft
 * @returns {Draft}
 */
export function newDraft(rules, mode, board, tiles) {
  const held = typeof tiles === "string" ? [...tiles].map((symbol) => ({ symbol })) : tiles;
  return {
    rules,
    mode,
    board,
    rack: held.map((tile, place) => ({ ...tile, id: place + 1 })),
    lastId: held.length,
    cursor: null,
    isOnRack: false,
    isStarred: false,
    unnamed: null,
    obstacle: null,
  };
}

/** Leaves `before` as it was: the steps below it all work on one copy. @param {Draft} before @param {Input} input */
export function next(before, input) {
  /** @type {Draft} */
  const draft = { ...before, rack: before.rack.map((tile) => ({ ...tile })), obstacle: null };
  (draft.mode === "editing" ? edit : lay)(draft, input);
  lendBlanks(draft);
  return draft;
}
