// A game at a glance: its small board, the scores, and whose turn it is or who won.
import { moment } from "../lib/dates.js";
import { element } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {ListedGame} from "#api" */

const SVG = "http://www.w3.org/2000/svg";
/** A game has no board until it is dealt. */
const BLANK_BOARD = Array(15).fill(".".repeat(15));

/** @param {string[]} rows */
function smallBoard(rows) {
  const [board, grid, tiles] = ["svg", "path", "path"].map((tag) =>
    document.createElementNS(SVG, tag),
  );
  const size = rows.length;
  const laid = rows.flatMap((letters, row) =>
    [...letters].map((letter, col) => (letter === "." ? "" : `M${col} ${row}h1v1h-1z`)),
  );
  grid.setAttribute("d", rows.map((_, line) => `M0 ${line}h${size}M${line} 0v${size}`).join(""));
  tiles.setAttribute("d", laid.join(""));
  board.setAttribute("viewBox", `0 0 ${size} ${size}`);
  board.setAttribute("aria-hidden", "true");
  board.classList.add("small-board");
  board.append(grid, tiles);
  return board;
}

/** @param {ListedGame} game */
function sides({ players, started, finished }) {
  const lines = players.flatMap(({ name, score, place }) => {
    if (!name) return [];
    const parts = [
      element("span", { title: name }, `${name} `),
      started && element("span", {}, `${score} `),
    ];
    return element("span", { class: finished && place === 1 && "first" }, ...parts);
  });
  return element("b", { class: "sides" }, ...(lines.length > 0 ? lines : [t("games-nobody")]));
}

/** @param {ListedGame} game */
function standing({ players, started, finished, devices, to_move, your_turn }) {
  if (finished) {
    const [winner, equal] = players.filter(({ place }) => place === 1);
    return winner && !equal ? t("games-winner", { name: winner.name }) : t("games-draw");
  }
  if (!started || to_move === null) return t("games-gathering");
  // Of several people at one screen, "your" would not say which.
  const isAlone = devices || players.filter(({ bot }) => !bot).length === 1;
  if (your_turn && isAlone) return t("games-your-turn");
  const { name } = players[to_move];
  return name ? t("games-to-move", { name }) : t("games-seat-free");
}

/** @param {ListedGame} game */
function facts({ updated_ms, turns }) {
  const parts = [turns > 0 && t("turns", { count: turns }), moment(updated_ms)];
  return parts.filter(Boolean).join(" · ");
}

/** The contents of a `.game-card`. @param {ListedGame} game */
export function glance(game) {
  const status = standing(game);
  return [
    smallBoard(game.board.length > 0 ? game.board : BLANK_BOARD),
    element(
      "span",
      { class: "game-text", id: `game-${game.id}` },
      sides(game),
      element("span", { class: "standing", "data-waits": game.your_turn, title: status }, status),
      element("span", { class: "hint" }, ` ${facts(game)}`),
    ),
  ];
}

/** A list's item that leads to `href`, if there is one. @param {ListedGame} game @param {string} [href] */
export function gameCard(game, href) {
  const card = element(href ? "a" : "div", { class: "card game-card", href }, ...glance(game));
  return element("li", {}, card);
}
