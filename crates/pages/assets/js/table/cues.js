// Marks what has just happened: a word laid, one's turn, the end.
import { throwConfetti } from "./motion.js";
import { buzz, CALL, END, knocks, sound, WIN, wakeSound } from "./sounds.js";

/** @import {GameView} from "#api" */
/** @import {Table} from "./table.js" */

/** Whether the turn came from elsewhere: people at one screen hand it over themselves. @param {GameView} before @param {GameView} state */
function hasTurnCome(before, { own_seats, to_move, turns }) {
  if (!own_seats.includes(to_move)) return false;
  const last = turns.slice(before.turns.length).at(-1);
  if (!last) return !own_seats.includes(before.to_move);
  return last.kind === "timeout" || !own_seats.includes(last.seat);
}

/** Whether one player has won, and this screen is theirs or everyone's. @param {GameView} state */
function isTriumph({ players, own_seats }) {
  const winners = [...players.keys()].filter((seat) => players[seat].place === 1);
  return winners.length === 1 && (own_seats.length === 0 || own_seats.includes(winners[0]));
}

/** @param {Table} table */
export function followCues(table) {
  for (const press of ["click", "keydown"]) addEventListener(press, wakeSound);
  let [before, owedVote] = [table.state, table.owesVote];
  // The first player has been waiting in the lobby.
  let isDealt = before.devices && before.turns.length === 0 && table.isOwnTurn;
  table.addEventListener("state", () => {
    const { state, owesVote } = table;
    const play = state.turns.slice(before.turns.length).findLast(({ kind }) => kind === "play");
    const landing = knocks(play?.tiles.length ?? 0);
    if (state.finished && !before.finished) {
      sound(landing, isTriumph(state) ? WIN : END);
      if (isTriumph(state)) throwConfetti();
    } else if (
      !state.finished &&
      (isDealt || hasTurnCome(before, state) || (owesVote && !owedVote))
    ) {
      sound(landing, CALL);
      buzz();
    } else if (play) sound(landing);
    [before, owedVote, isDealt] = [state, owesVote, false];
  });
}
