// A second tap never does a second thing. For a moment, a control takes no taps once it has been
// tapped, has come where another was, or has come under a finger that has just tapped.
import {
  controlAt,
  holds,
  inView,
  isRearranged,
  isSame,
  repeats,
  shareOver,
  survey,
} from "./controls.js";
import { remember } from "./memory.js";

/** @import {Placed, Point} from "./controls.js" */

/** The slowest double click, and about as long as it takes to notice a change. */
const MOMENT_MS = 500;
/** How far a second tap lands from the first. */
const SLOP = 16;
/** The styles let pointers through a control that has this attribute. */
const SETTLING = "data-settling";

/** @type {Placed[]} */
let surveyed = [];
/** Those of them that are in view. @type {Placed[]} */
let placed = [];
/** When each control will take taps again. @type {WeakMap<Element, number>} */
const settlesAt = new WeakMap();
/** @type {Point & {until: number, control?: Placed}} */
let lastTap = { x: 0, y: 0, until: 0 };
/** @type {Point & {isEcho: boolean}} */
let press = { x: 0, y: 0, isEcho: false };
let [isLookDue, hasChanged] = [false, false];

/** The calendar's clock is the only one that two pages share, and it can be set back. */
const timeLeft = (/** @type {number} */ until) => {
  const left = until - Date.now();
  return left > 0 && left <= MOMENT_MS ? left : 0;
};

/** @param {Element} node @param {number} until */
function settle(node, until) {
  if (!timeLeft(until) || settlesAt.get(node) === until) return;
  if (timeLeft(settlesAt.get(node) ?? 0) > timeLeft(until)) return;
  settlesAt.set(node, until);
  node.setAttribute(SETTLING, "");
  setTimeout(
    () => settlesAt.get(node) === until && node.removeAttribute(SETTLING),
    timeLeft(until),
  );
}

function look() {
  const [before, tapped, controls] = [placed, lastTap.control, survey()];
  // A clock that ticks while the player scrolls has moved nothing.
  const isSurprise = hasChanged && isRearranged(controls, surveyed);
  [surveyed, placed] = [controls, inView(controls)];
  const stays = placed.some((it) => tapped && isSame(it, tapped) && holds(it.box, lastTap));
  for (const control of placed) {
    const { node, box } = control;
    const old = before.find((it) => isSame(control, it));
    const displaces = (/** @type {Placed} */ it) =>
      it.node !== node && shareOver(box, it.box) > 0.05;
    if (old) settle(node, settlesAt.get(old.node) ?? 0);
    else if (isSurprise && !repeats(node) && before.some(displaces))
      settle(node, Date.now() + MOMENT_MS);
    if (!stays && (tapped || !old) && holds(box, lastTap, SLOP)) settle(node, lastTap.until);
  }
  [isLookDue, hasChanged] = [false, false];
}

function lookBeforePaint() {
  if (!isLookDue) requestAnimationFrame(look);
  isLookDue = true;
}

/** @param {MouseEvent} click */
function judge(click) {
  // A key or a script clicks with no count.
  if (!click.isTrusted || click.detail === 0) return;
  const node = controlAt(click.target);
  // A label hands its tap on to its box, as another click.
  const aimedAt = node?.closest("label") ?? node;
  // A phone gives a tap that hit nothing to the nearest control, and a backdrop closes its dialog.
  const isStray = !aimedAt || !holds(aimedAt.getBoundingClientRect(), press);
  if (isStray && press.isEcho) {
    click.preventDefault();
    return click.stopImmediatePropagation();
  }
  const control = placed.find((it) => it.node === node);
  lastTap = { x: press.x, y: press.y, until: Date.now() + MOMENT_MS, control };
  if (!node || repeats(node)) return;
  settle(node, lastTap.until);
  // It may lead to another page, where `after-tap.js` waits the moment out.
  remember("tapped-until", lastTap.until);
}

/** @param {PointerEvent} event */
function notePress({ clientX: x, clientY: y }) {
  if (isLookDue) look();
  const isNear = timeLeft(lastTap.until) > 0 && Math.hypot(x - lastTap.x, y - lastTap.y) <= SLOP;
  const isOverSettling = placed.some(
    ({ node, box }) => node.hasAttribute(SETTLING) && holds(box, { x, y }),
  );
  press = { x, y, isEcho: isNear || isOverSettling };
}

/** A key that is held down would answer the question that it has just asked. @param {KeyboardEvent} event */
function ignoreHeldKey(event) {
  const node = controlAt(event.target);
  if (event.repeat && event.key === "Enter" && node && !repeats(node)) event.preventDefault();
}

new MutationObserver((changes) => {
  if (changes.every(({ attributeName }) => attributeName === SETTLING)) return;
  hasChanged = true;
  lookBeforePaint();
}).observe(document.body, {
  subtree: true,
  childList: true,
  attributes: true,
  characterData: true,
});
// What the player moves, or watches moving, takes no tap by surprise.
for (const motion of ["scroll", "resize", "animationend", "transitionend"])
  addEventListener(motion, lookBeforePaint, { capture: true, passive: true });
addEventListener("pointerdown", notePress, { capture: true });
addEventListener("click", judge, { capture: true });
addEventListener("keydown", ignoreHeldKey, { capture: true });
look();
