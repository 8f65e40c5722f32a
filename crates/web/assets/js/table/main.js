// Connects the table page to its game.
import { BoardView } from "../board/board.js";
import { squaresOf } from "../board/squares.js";
import { call, explain } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { knownTokens } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { follow } from "../lib/stream.js";
import { listenToButtons, play } from "./actions.js";
import { followBag } from "./bag.js";
import { followCover } from "./cover.js";
import { Desk } from "./desk.js";
import { followFacts } from "./facts.js";
import { listenToKeyboard } from "./keyboard.js";
import { announcement, showTurns } from "./log.js";
import { listenToPointer } from "./pointer.js";
import { listenToPlayers, showPlayers, showRack } from "./racks.js";
import { showResults } from "./results.js";
import { followVerdict } from "./verdict.js";

/** @import {Rules, State} from "../lib/types.js" */

const game = byId("table").dataset.game ?? "";
const path = `/api/games/${game}`;
const token = knownTokens()[game];

/** @param {Rules} rules @param {State} state */
function setUp(rules, state) {
  const desk = new Desk(rules, state, token);
  const board = new BoardView(byId("board"), rules);
  desk.addEventListener("state", () => {
    byId("table").hidden = false;
    showTurns(desk.state);
    showResults(desk.state);
    showText("announcer", announcement(desk.state));
  });
  desk.addEventListener("change", () => {
    const plays = desk.state.turns.filter((turn) => turn.kind === "play");
    const marked = plays.at(-1)?.words.flatMap(squaresOf);
    board.show({
      board: desk.state.board,
      marked,
      ...(desk.canLay && { laid: desk.hand.placements(), cursor: desk.cursor }),
    });
    showPlayers(desk);
    showRack(desk);
  });
  followFacts(desk, () => Boolean(byId("connection").hidden));
  followCover(desk);
  followBag(desk);
  followVerdict(desk);
  listenToButtons(desk);
  listenToPlayers(desk);
  listenToPointer(desk, board);
  listenToKeyboard(desk, board, () => play(desk));
  desk.receive(state);
  return desk;
}

try {
  const [rules, state] = await Promise.all([
    call(`${path}/rules`, { token }),
    call(path, { token }),
  ]);
  const desk = setUp(rules, state);
  follow(`${path}/events`, token, {
    onData(news) {
      // A complaint about the lost connection is outdated now.
      if (!byId("connection").hidden) desk.complaint = "";
      showText("connection", null);
      desk.receive(news);
    },
    onLost: () => showText("connection", t("table-offline")),
    onRefused: (refusal) => showText("connection", refusal.message),
  });
} catch (error) {
  byId("connection").classList.remove("floating");
  showText("connection", explain(error));
}
