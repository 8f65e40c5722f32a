// Where a page's controls are on the screen.
import { closest } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{node: HTMLElement, label: string, box: DOMRect}} Placed */

/** Where a quick second tap is meant. Each counts as one control, whatever is inside it. */
const REPEATING = `#board, #rack, #keypad, #shuffle, .replay-controls, textarea, select,
  input:is([type=text], [type=search], [type=number], [type=range], :not([type]))`;
const CONTROLS = `${REPEATING}, a[href], button, input, label, summary, [role=button]`;

/** @param {Element} control */
export const repeats = (control) => control.matches(REPEATING);

/** The control that `target` is a part of. @param {EventTarget | null} target */
export const controlAt = (target) => closest(target, REPEATING) ?? closest(target, CONTROLS);

/** @param {DOMRect} box @param {Point} point */
export function holds({ left, right, top, bottom }, { x, y }, slop = 0) {
  return x >= left - slop && x <= right + slop && y >= top - slop && y <= bottom + slop;
}

/** How much of `box` lies over `other`, from 0 to 1. @param {DOMRect} box @param {DOMRect} other */
export function shareOver(box, other) {
  const width = Math.min(box.right, other.right) - Math.max(box.left, other.left);
  const height = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
  return (Math.max(width, 0) * Math.max(height, 0)) / (box.width * box.height);
}

/** The controls in view that no dialog covers. @returns {Placed[]} */
export function survey() {
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  // The focus is in whichever was opened last.
  const layer = dialogs.find((it) => it.contains(document.activeElement)) ?? dialogs.at(-1);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const placed = [];
  for (const node of (layer ?? document).querySelectorAll(CONTROLS)) {
    if (!(node instanceof HTMLElement) || controlAt(node) !== node) continue;
    const box = node.getBoundingClientRect();
    if (shareOver(box, screen) > 0)
      placed.push({ node, box, label: `${node.getAttribute("aria-label")} ${node.textContent}` });
  }
  return placed;
}

/** Whether `now` is the control that `then` was. A list is redrawn with new nodes. @param {Placed} now @param {Placed} then */
export function isSame(now, then) {
  const isIt = now.node === then.node || (!then.node.isConnected && now.label === then.label);
  return isIt && Math.max(shareOver(now.box, then.box), shareOver(then.box, now.box)) > 0.5;
}
