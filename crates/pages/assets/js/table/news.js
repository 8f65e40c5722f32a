// The words that a player has not seen laid yet, and what each has just scored.
import { squaresOf } from "../draft/squares.js";
import { element } from "../lib/dom.js";
import { latestExchange } from "./bots.js";
import { isStill } from "./motion.js";

/** @import {GameView, TurnView} from "#api" */
/** @import {Grid} from "../board/grid.js" */
/** @import {Table} from "./table.js" */

/** The last play, and the others' plays since one's own turn. @param {GameView} state */
export function newsSquares(state) {
  const { turns, players, own_seats } = state;
  const round = turns.slice(-players.length);
  const sinceOwn = round.slice(round.findLastIndex(({ seat }) => seat === own_seats[0]) + 1);
  const unseen = own_seats.length === 1 ? sinceOwn : latestExchange(state).replies;
  const plays = turns.filter(({ kind }) => kind === "play");
  return plays
    .filter((turn) => turn === plays.at(-1) || unseen.includes(turn))
    .flatMap(({ words, seat }) =>
      words.flatMap(squaresOf).map((square) => ({ ...square, colour: players[seat].colour })),
    );
}

/** @param {Grid} board @param {TurnView} turn @param {number} colour */
function raisePoints(board, { tiles, points }, colour) {
  const { row, col } = tiles[tiles.length - 1];
  const attributes = { class: "gain", "data-colour": colour, "data-points": `+${points}` };
  const gain = element("span", { ...attributes, "aria-hidden": "true" });
  // At the board's edge it leans inwards.
  gain.style.setProperty("--across", `${(100 * col) / (board.cells.length - 1)}%`);
  gain.addEventListener("animationend", () => gain.remove());
  board.cells[row][col].square.append(gain);
}

/** @param {Table} table @param {Grid} board */
export function followGains(table, board) {
  let seen = table.state.turns.length;
  table.addEventListener("state", () => {
    const { turns, players } = table.state;
    const fresh = isStill() ? [] : turns.slice(seen).slice(-players.length);
    seen = turns.length;
    for (const turn of fresh)
      if (turn.kind === "play") raisePoints(board, turn, players[turn.seat].colour);
  });
}
