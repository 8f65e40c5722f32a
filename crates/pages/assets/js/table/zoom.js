// A closer look at a board whose squares are smaller than a fingertip.
import { centre, squareName } from "../draft/squares.js";
import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

/** @import {Square} from "#api" */
/** @import {Grid} from "../board/grid.js" */
/** @import {Table} from "./table.js" */

const SMALL_SQUARE_PX = 30;
const ZOOMED_SQUARE_PX = 38;
/** How many squares stay in view beyond the one being worked on. */
const MARGIN = 1.5;

/** @param {Table} table @param {Grid} board */
export function followZoom(table, board) {
  const [frame, button] = [byId("board-frame"), byId("zoom")];
  const size = table.rules.board.length;
  const isSmall = () => frame.clientWidth / size < SMALL_SQUARE_PX;
  const isZoomed = () => frame.classList.contains("zoomed");
  const workedOn = () => (table.canLay && (table.draft.cursor ?? table.laid.at(-1))) || null;
  const boxOf = (/** @type {Square} */ { row, col }) =>
    board.cells[row][col].square.getBoundingClientRect();
  let isAutomatic = recall("zoom", true);
  let isTouching = false;
  let last = "";

  /** @param {Square | null} square stays where it is, under the finger; null zooms out */
  function zoom(square) {
    const before = square && boxOf(square);
    frame.classList.toggle("zoomed", square !== null);
    button.setAttribute("aria-pressed", String(square !== null));
    board.root.style.width = square ? `${size * ZOOMED_SQUARE_PX}px` : "";
    if (!square || !before) return;
    const after = boxOf(square);
    const growth = (after.width - before.width) / 2;
    frame.scrollBy(after.left - before.left + growth, after.top - before.top + growth);
  }

  /** @param {Square} square */
  function keepInView(square) {
    const [box, view] = [boxOf(square), frame.getBoundingClientRect()];
    const margin = MARGIN * box.width;
    const shift = (/** @type {number} */ before, /** @type {number} */ after) =>
      Math.min(0, before - margin) + Math.max(0, after + margin);
    frame.scrollBy(
      shift(box.left - view.left, box.right - view.right),
      shift(box.top - view.top, box.bottom - view.bottom),
    );
  }

  button.addEventListener("click", () => {
    // Whoever zooms out in the middle of a word prefers the whole board.
    isAutomatic = !isZoomed() || (isAutomatic && !workedOn());
    remember("zoom", isAutomatic);
    zoom(isZoomed() ? null : (workedOn() ?? centre(table.rules.board)));
  });
  addEventListener("pointerdown", ({ pointerType }) => (isTouching = pointerType === "touch"));
  new ResizeObserver(() => {
    button.hidden = !isSmall();
    if (button.hidden) zoom(null);
  }).observe(frame);

  let { moment } = table;
  table.addEventListener("change", () => {
    const square = workedOn();
    const name = square ? squareName(square) : "";
    const [hasMoved, isNews] = [name !== last, moment !== table.moment || table.poll !== null];
    [last, moment] = [name, table.moment];
    if (isNews || (hasMoved && !square)) return zoom(null);
    if (!square || !hasMoved) return;
    if (isZoomed()) keepInView(square);
    else if (isAutomatic && isTouching && isSmall()) zoom(square);
  });
  zoom(null);
}
