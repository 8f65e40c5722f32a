// The position being entered: its draft, and its history.
import { newDraft, next } from "../draft/draft.js";
import { recall, remember } from "../lib/memory.js";
import { fitted } from "./position.js";

/** @import {Rules} from "#api" */
/** @import {Input} from "#draft" */
/** @import {Position} from "./position.js" */

const MAX_UNDOS = 100;

/** @param {unknown} kept @returns {kept is Position} */
function isPosition(kept) {
  const { preset, rack, board } = /** @type {Partial<Position>} */ (kept ?? {});
  return Array.isArray(board) && [preset, rack, ...board].every((text) => typeof text === "string");
}

/** Fires `change` whenever there is something new to show. */
export class Editor extends EventTarget {
  canLay = true;
  #ruleSets;
  /** The present position last. @type {Position[]} */
  #history;

  /** @param {Map<string, Rules>} ruleSets by preset @param {string} usual the preset to start on */
  constructor(ruleSets, usual) {
    super();
    this.#ruleSets = ruleSets;
    const kept = [recall("editor", /** @type {unknown} */ ([]))].flat().filter(isPosition);
    const history = kept.length > 0 ? kept : [{ preset: usual, board: [], rack: "" }];
    this.#history = history.map((position) =>
      this.#fitted(ruleSets.has(position.preset) ? position : { ...position, preset: usual }),
    );
    this.draft = this.#freshDraft();
  }

  get position() {
    return this.#history[this.#history.length - 1];
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /** Whether letters have somewhere to go. */
  get isTyping() {
    return this.draft.cursor !== null || this.draft.isOnRack;
  }

  /** @param {Input} input */
  input(input) {
    this.draft = next(this.draft, input);
    const rack = this.draft.rack.map(({ symbol }) => symbol).join("");
    this.#record({ ...this.position, board: this.draft.board, rack });
    this.#changed();
  }

  /** Changes the position, and keeps what its rules have room for. @param {Partial<Position>} change */
  set(change) {
    this.#record(this.#fitted({ ...this.position, ...change }));
    this.draft = this.#freshDraft();
    this.#changed();
  }

  undo() {
    if (this.canUndo) this.#history.pop();
    this.set({});
  }

  #freshDraft() {
    const { preset, board, rack } = this.position;
    return newDraft(this.#rules(preset), "editing", board, rack);
  }

  /** @param {string} preset */
  #rules(preset) {
    return /** @type {Rules} */ (this.#ruleSets.get(preset));
  }

  /** @param {Position} position */
  #fitted(position) {
    return fitted(position, this.#rules(position.preset));
  }

  /** @param {Position} position */
  #record(position) {
    if (JSON.stringify(position) !== JSON.stringify(this.position))
      this.#history = [...this.#history.slice(-MAX_UNDOS), position];
    remember("editor", this.#history);
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
