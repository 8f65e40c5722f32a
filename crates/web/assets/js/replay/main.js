// Connects the replay page to its game.
import { BoardView } from "../board/board.js";
import { squaresOf } from "../board/squares.js";
import { Access, isOwner } from "../lib/access.js";
import { explain } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { listSteps, showStep } from "./panels.js";
import { Position } from "./position.js";
import { stepsOf } from "./steps.js";

/** @import {Rules, State} from "../lib/types.js" */

/** @param {Rules} rules @param {State} state */
function setUp(rules, state) {
  const steps = stepsOf(state);
  const board = new BoardView(byId("board"), rules);
  const position = new Position(steps.length - 1);
  position.addEventListener("move", () => {
    const step = steps[position.index];
    const words = step.turn?.kind === "play" ? step.turn.words : [];
    board.show({ board: step.board, marked: [...words.flatMap(squaresOf), ...step.starSwaps] });
    showStep(step, state);
  });
  listSteps(steps, state, position);
  byId("replay").hidden = false;
  position.followAddress();
}

try {
  const access = new Access(byId("replay").dataset.game ?? "");
  // A seat's token may have been voided, which the owner's cookie never is.
  const role = isOwner ? "host" : access.role;
  const [rules, state] = await Promise.all([access.call(role, "/rules"), access.call(role)]);
  setUp(rules, state);
} catch (error) {
  showText("status", explain(error));
}
