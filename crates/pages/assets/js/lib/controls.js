// Where a page's controls are on the screen.
import { closest } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Placed
 * @property {HTMLElement} node
 * @property {string} label
 * @property {DOMRect} box where it is on the screen
 * @property {DOMRect} unscrolled where it would be with nothing scrolled
 */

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

/** How far `node` and all around it are scrolled. @param {Element | null} node @param {Map<Element, Point>} known @returns {Point} */
function scrollOf(node, known) {
  if (!node) return { x: 0, y: 0 };
  let scroll = known.get(node);
  if (!scroll) {
    const { x, y } = scrollOf(node.parentElement, known);
    scroll = { x: x + node.scrollLeft, y: y + node.scrollTop };
    known.set(node, scroll);
  }
  return scroll;
}

/** The controls that are shown and that no dialog covers, in view or not. @returns {Placed[]} */
export function survey() {
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  // The focus is in whichever was opened last.
  const layer = dialogs.find((it) => it.contains(document.activeElement)) ?? dialogs.at(-1);
  const scrolls = new Map();
  const placed = [];
  for (const node of (layer ?? document).querySelectorAll(CONTROLS)) {
    if (!(node instanceof HTMLElement) || controlAt(node) !== node) continue;
    const box = node.getBoundingClientRect();
    if (box.width * box.height === 0) continue;
    const { x, y } = scrollOf(node.parentElement, scrolls);
    const unscrolled = new DOMRect(box.x + x, box.y + y, box.width, box.height);
    const label = `${node.getAttribute("aria-label")} ${node.textContent}`;
    placed.push({ node, label, box, unscrolled });
  }
  return placed;
}

/** @param {Placed[]} controls */
export function inView(controls) {
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  return controls.filter(({ box }) => shareOver(box, screen) > 0);
}

/**
 * Whether `now` is the control that `then` was, and in its place. A list is redrawn with new nodes.
 * @param {Placed} now @param {Placed} then @param {"box" | "unscrolled"} place
 */
export function isSame(now, then, place = "box") {
  const isIt = now.node === then.node || (!then.node.isConnected && now.label === then.label);
  const [here, there] = [now[place], then[place]];
  return isIt && Math.max(shareOver(here, there), shareOver(there, here)) > 0.5;
}

/** Whether a control has come, gone or moved, other than by scrolling. @param {Placed[]} now @param {Placed[]} then */
export function isRearranged(now, then) {
  if (now.length !== then.length) return true;
  // One that is fixed to the screen keeps only its box.
  return !now.every((it, at) => isSame(it, then[at]) || isSame(it, then[at], "unscrolled"));
}
