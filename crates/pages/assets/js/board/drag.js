// Dragging tiles with pointer events, which unlike HTML drag and drop work on touch screens.
import { closest } from "../lib/dom.js";

/** A shorter move is a tap. */
const THRESHOLD_PX = 7;
const FLYING_PX = 48;

/**
 * @typedef {object} Grip
 * @property {HTMLElement} tile what is shown flying
 * @property {(target: HTMLElement | null) => void} drop
 */

/**
 * @param {HTMLElement} root
 * @param {string} targets a selector for the places to drop on
 * @param {(pressed: EventTarget | null) => Grip | null} grip
 */
export function enableDragging(root, targets, grip) {
  root.addEventListener("pointerdown", (press) => {
    const held = press.isPrimary && press.button === 0 && grip(press.target);
    if (held) track(press, held, targets);
  });
}

/** @param {PointerEvent} press @param {Grip} held @param {string} targets */
function track(press, { tile, drop }, targets) {
  const tracking = new AbortController();
  const flying = /** @type {HTMLElement} */ (tile.cloneNode(true));
  /** @type {HTMLElement | null} */
  let target = null;

  /** @param {PointerEvent} move */
  function follow({ clientX: x, clientY: y, pointerId }) {
    if (pointerId !== press.pointerId) return;
    if (!flying.isConnected) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < THRESHOLD_PX) return;
      flying.className = `tile flying ${tile.classList.contains("blank") ? "blank" : ""}`;
      flying.style.width = `${FLYING_PX}px`;
      document.body.append(flying);
      tile.classList.add("dragged");
    }
    // A finger would hide the tile, so there it flies above the square that it will land on.
    const lift = press.pointerType === "touch" ? 1.4 : 0.5;
    flying.style.translate = `${x - FLYING_PX / 2}px ${y - FLYING_PX * lift}px`;
    target?.classList.remove("target");
    target = closest(document.elementFromPoint(x, y), targets);
    target?.classList.add("target");
  }

  /** @param {PointerEvent} end */
  function release(end) {
    if (end.pointerId !== press.pointerId) return;
    tracking.abort();
    if (!flying.isConnected) return;
    flying.remove();
    tile.classList.remove("dragged");
    target?.classList.remove("target");
    swallowClick();
    if (end.type === "pointerup") drop(target);
  }

  addEventListener("pointermove", follow, { signal: tracking.signal });
  addEventListener("pointerup", release, { signal: tracking.signal });
  addEventListener("pointercancel", release, { signal: tracking.signal });
}

/** A drag that ends where it began is followed by a click, which is no tap. */
function swallowClick() {
  const swallow = (/** @type {Event} */ click) => click.stopPropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
