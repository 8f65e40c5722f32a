// Draws a board. It knows no rules, and is told all that it shows.

/** @import {Direction, LaidTile, Rules, Square} from "#api" */

import { centre, columnName, sameSquare, squareName, symbolAt } from "../draft/squares.js";
import { closest, element, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { squareElement, tileElement, tileLabel } from "./pieces.js";

/**
 * @typedef {object} Scene
 * @property {string[]} board
 * @property {(Square & {colour?: number})[]} [marked] the last words, each in its player's colour
 * @property {LaidTile[]} [laid] tiles that are not played yet
 * @property {LaidTile[]} [ghosts] tiles that a hint suggests
 * @property {(Square & {direction: Direction}) | null} [cursor]
 * @property {(Square & {direction: Direction}) | null} [hinted] where a hint says to look
 */

/** A label on the frame. @param {"top" | "left"} side @param {string | number} name */
function coordinate(side, name) {
  return element("span", { class: `coordinate ${side}`, "data-name": name, "aria-hidden": "true" });
}

export class Grid {
  /** @param {HTMLElement} root @param {Rules} rules */
  constructor(root, rules) {
    root.classList.toggle("lasting", Boolean(rules.switches.lasting_premiums));
    this.root = root;
    this.rules = rules;
    this.cells = rules.board.map((symbols, row) =>
      [...symbols].map((symbol, col) => {
        const isCentre = sameSquare({ row, col }, centre(rules.board));
        const { square, label } = squareElement(symbol, isCentre);
        square.setAttribute("role", "gridcell");
        square.tabIndex = isCentre ? 0 : -1;
        Object.assign(square.dataset, { row, col });
        if (row === 0) square.append(coordinate("top", columnName(col)));
        if (col === 0) square.append(coordinate("left", row + 1));
        return {
          row,
          col,
          square,
          labels: [isCentre && t("board-centre"), label],
          drawn: "?",
          held: "",
        };
      }),
    );
    const rows = this.cells.map((cells) =>
      element("div", { class: "board-row", role: "row" }, ...cells.map((cell) => cell.square)),
    );
    fill(root, ...rows);
    // The board is one stop for the Tab key: the square that was focused last.
    for (const row of rows)
      row.addEventListener("focusin", (event) => {
        for (const { square } of this.cells.flat())
          square.tabIndex = square === event.target ? 0 : -1;
      });
  }

  /** @param {Scene} scene */
  show({ board, marked = [], laid = [], ghosts = [], cursor = null, hinted = null }) {
    let landed = 0;
    for (const cell of this.cells.flat()) {
      const here = (/** @type {Square} */ square) => sameSquare(square, cell);
      const fresh = laid.find(here);
      const ghost = ghosts.find(here);
      const symbol = fresh?.letter ?? ghost?.letter ?? symbolAt(board, cell) ?? "";
      const mark = marked.findLast(here);
      const look = fresh ? "laid" : ghost ? "ghost" : mark ? "last" : "";
      const held = symbolAt(board, cell) ?? "";
      const isLanding = look === "last" && held !== cell.held && cell.drawn !== "?";
      cell.held = held;
      if (hinted && here(hinted)) cell.square.dataset.hinted = hinted.direction;
      else delete cell.square.dataset.hinted;
      if (cursor && here(cursor)) cell.square.dataset.cursor = cursor.direction;
      else delete cell.square.dataset.cursor;
      const drawn = symbol + look + (mark?.colour ?? "");
      if (cell.drawn === drawn) continue;
      cell.drawn = drawn;
      cell.square.querySelector(".tile")?.remove();
      if (symbol) {
        const tile = tileElement(this.rules, symbol, isLanding ? "last landing" : look);
        if (look === "last" && mark?.colour !== undefined) tile.dataset.colour = `${mark.colour}`;
        if (isLanding) tile.style.setProperty("--order", String(landed++));
        cell.square.append(tile);
      }
      const labels = [squareName(cell), ...cell.labels, symbol && tileLabel(this.rules, symbol)];
      if (look === "ghost") labels.push(t("board-ghost"));
      cell.square.setAttribute("aria-label", labels.filter(Boolean).join(", "));
    }
  }

  /** The square that `target` is in. @param {EventTarget | null} target @returns {Square | null} */
  squareAt(target) {
    const cell = closest(target, ".square");
    return cell && this.root.contains(cell)
      ? { row: Number(cell.dataset.row), col: Number(cell.dataset.col) }
      : null;
  }

  /** @param {Square | null} square by default the one that was focused last @param {FocusOptions} options */
  focus(square = null, options = { preventScroll: true }) {
    const cell = this.cells
      .flat()
      .find((each) => (square ? sameSquare(each, square) : each.square.tabIndex === 0));
    cell?.square.focus(options);
  }
}
