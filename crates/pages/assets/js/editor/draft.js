// The position being entered: its history, and where the next letter goes.
import { BLANK } from "../board/pieces.js";
import { isOn, sameSquare, step, symbolAt } from "../board/squares.js";
import { recall, remember } from "../lib/memory.js";
import { EMPTY, fitted, tileFor, withSymbol } from "./position.js";

/** @import {Direction, Rules, Square} from "../lib/types.js" */
/** @import {Position} from "./position.js" */

const MAX_UNDOS = 100;

/** @param {any} kept @returns {kept is Position} */
function isPosition(kept) {
  return (
    Array.isArray(kept?.board) &&
    [kept.preset, kept.rack, ...kept.board].every((text) => typeof text === "string")
  );
}

/** Fires `change` whenever there is something new to show. */
export class Draft extends EventTarget {
  /** Where letters go. Typing may take it one square past the edge. @type {Square | "rack" | null} */
  target = null;
  /** @type {Direction} */
  direction = "across";
  /** Whether the next letter on the board is a blank. */
  isStarred = false;
  /** Whether typing brought the cursor here, so that erasing goes backwards. */
  #isTyping = false;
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
      this.#under(ruleSets.has(position.preset) ? position.preset : usual, position),
    );
  }

  get position() {
    return this.#history[this.#history.length - 1];
  }

  get rules() {
    return /** @type {Rules} */ (this.#ruleSets.get(this.position.preset));
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /** The square that shows the cursor. */
  get cursor() {
    if (!this.target || this.target === "rack") return null;
    const isPast = !isOn(this.position.board, this.target);
    return { ...step(this.target, this.direction, isPast ? -1 : 0), direction: this.direction };
  }

  /** @param {Square | "rack" | null} target */
  aim(target) {
    [this.target, this.isStarred, this.#isTyping] = [target, false, false];
    this.#changed();
  }

  /** A second press on a square turns the cursor. @param {Square} square */
  press(square) {
    if (sameSquare(square, this.cursor)) this.turn();
    else this.aim(square);
  }

  turn() {
    const { cursor } = this;
    this.direction = this.direction === "across" ? "down" : "across";
    this.aim(cursor);
  }

  star() {
    if (this.target === "rack") return this.type(BLANK);
    this.isStarred = !this.isStarred && this.rules.blanks > 0;
    this.#changed();
  }

  /** @param {string} letter a capital @param {boolean} asBlank */
  type(letter, asBlank = this.isStarred) {
    const { target, position, rules } = this;
    if (target === "rack") {
      const rack = position.rack + (tileFor(rules, letter) ?? "");
      if ([...rack].length <= rules.rack) this.set({ ...position, rack });
    } else if (target && isOn(position.board, target)) {
      const symbol = (asBlank && tileFor(rules, letter.toLowerCase())) || tileFor(rules, letter);
      [this.target, this.isStarred, this.#isTyping] = [step(target, this.direction), false, true];
      this.set(withSymbol(position, target, symbol ?? EMPTY));
    }
  }

  erase() {
    const { target, position } = this;
    if (target === "rack")
      this.set({ ...position, rack: [...position.rack].slice(0, -1).join("") });
    else if (target) {
      const goesBack = this.#isTyping || !symbolAt(position.board, target);
      const square = step(target, this.direction, goesBack ? -1 : 0);
      if (!isOn(position.board, square)) return this.eraseHere();
      this.target = square;
      this.set(withSymbol(position, square, EMPTY));
    }
  }

  eraseHere() {
    if (this.cursor) this.set(withSymbol(this.position, this.cursor, EMPTY));
  }

  clear() {
    this.target = null;
    this.set(fitted({ ...this.position, board: [], rack: "" }, this.rules));
  }

  /** @param {string} preset */
  switchRules(preset) {
    this.target = null;
    this.set(this.#under(preset, this.position));
  }

  /** @param {Position} position */
  set(position) {
    if (JSON.stringify(position) !== JSON.stringify(this.position))
      this.#keep([...this.#history.slice(-MAX_UNDOS), position]);
    this.#changed();
  }

  undo() {
    if (this.canUndo) this.#keep(this.#history.slice(0, -1));
    this.aim(null);
  }

  /** @param {string} preset @param {Position} position */
  #under(preset, position) {
    return fitted({ ...position, preset }, /** @type {Rules} */ (this.#ruleSets.get(preset)));
  }

  /** @param {Position[]} history */
  #keep(history) {
    this.#history = history;
    remember("editor", history);
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
