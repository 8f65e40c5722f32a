// Puts the parts of the table together, once the tiles are dealt.
import { BoardView } from "../board/board.js";
import { squaresOf } from "../board/squares.js";
import { byId, showText } from "../lib/dom.js";
import { listenToButtons, play } from "./actions.js";
import { followBag } from "./bag.js";
import { latestExchange } from "./bots.js";
import { followClock } from "./clock.js";
import { followCover } from "./cover.js";
import { Desk } from "./desk.js";
import { followFacts } from "./facts.js";
import { followHints, shownHint } from "./hints.js";
import { listenToKeyboard } from "./keyboard.js";
import { announcement, showLastTurn, showTurns } from "./log.js";
import { listenToMenu } from "./menu.js";
import { listenToPointer } from "./pointer.js";
import { followPoll } from "./poll.js";
import { listenToPlayers, showPlayers, showRack } from "./racks.js";
import { followRematch } from "./rematch.js";
import { showResults } from "./results.js";
import { showTitle } from "./title.js";
import { followVerdict } from "./verdict.js";
import { followZoom } from "./zoom.js";

/** @param {Desk} desk @param {BoardView} board */
function showBoard(desk, board) {
  const { state, poll, canLay, hand, cursor } = desk;
  const plays = state.turns.filter((turn) => turn.kind === "play");
  const { replies } = latestExchange(state);
  const news = plays.filter((turn) => turn === plays.at(-1) || replies.includes(turn));
  const hint = shownHint(desk);
  board.show({
    board: state.board,
    marked: news.flatMap(({ words }) => words).flatMap(squaresOf),
    ghosts: hint?.play?.tiles,
    hinted: hint?.play ? null : hint?.place,
    ...(canLay ? { laid: hand.placements(), cursor } : { laid: poll?.play?.tiles }),
  });
}

/** @param {ConstructorParameters<typeof Desk>[0]} game @param {() => void} openLobby */
export function setUpDesk(game, openLobby) {
  const desk = new Desk(game);
  const board = new BoardView(byId("board"), desk.rules);
  const isConnected = () => Boolean(byId("connection").hidden);
  desk.addEventListener("state", () => {
    document.documentElement.classList.toggle("watching", desk.isWatching);
    byId("hand").hidden = desk.state.finished || desk.poll !== null;
    showTurns(desk.state);
    showLastTurn(desk);
    showResults(desk.state);
    showTitle(desk);
    showText("announcer", announcement(desk.state));
  });
  desk.addEventListener("change", () => {
    showBoard(desk, board);
    showPlayers(desk);
    showRack(desk);
  });
  followFacts(desk, isConnected);
  followClock(desk);
  followCover(desk);
  followBag(desk);
  followVerdict(desk);
  followHints(desk);
  followPoll(desk);
  followRematch(desk);
  followZoom(desk, board);
  listenToButtons(desk);
  listenToMenu(desk, openLobby);
  listenToPlayers(desk);
  listenToPointer(desk, board);
  listenToKeyboard(desk, board, () => play(desk));
  return desk;
}
