// Puts the parts of the table together, once the tiles are dealt.
import { BoardWidget } from "../board/widget.js";
import { wordsAt } from "../draft/squares.js";
import { byId, closest, showText } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";
import { listenToButtons, play } from "./actions.js";
import { followBag } from "./bag.js";
import { followClock } from "./clock.js";
import { followCover } from "./cover.js";
import { followCues } from "./cues.js";
import { offerFinishWhenStalled } from "./ending.js";
import { followFacts } from "./facts.js";
import { followHints, shownHint } from "./hints.js";
import { announcement, showLastTurn, showReturned, showTurns } from "./log.js";
import { listenToMenu } from "./menu.js";
import { followGains, newsSquares } from "./news.js";
import { listenToPlayers, showPlayers, showWhoseTurn } from "./players.js";
import { followPoll } from "./poll.js";
import { offerPreferences } from "./preferences.js";
import { followRematch } from "./rematch.js";
import { showResults } from "./results.js";
import { followStandstill } from "./standstill.js";
import { Table } from "./table.js";
import { showTitle } from "./title.js";
import { followVerdict } from "./verdict.js";
import { followZoom } from "./zoom.js";

/** @param {Table} table @param {BoardWidget} widget */
function showBoard(table, widget) {
  const { state, poll } = table;
  const hint = shownHint(table);
  widget.show({
    marked: newsSquares(state),
    ghosts: hint?.play?.tiles,
    hinted: hint?.play ? null : hint?.place,
    ...(poll && { laid: poll.play?.tiles }),
  });
}

/** A new turn begins at the cover, or else at the board. @param {Table} table @param {BoardWidget} widget */
function focusEachTurn(table, widget) {
  let { moment } = table;
  table.addEventListener("change", () => {
    if (moment === table.moment) return;
    moment = table.moment;
    const focused = document.activeElement;
    if (closest(focused, "#pass, #play, #dispute")) widget.grid.focus();
    if (focused === document.body || closest(focused, "#board, #hand"))
      byId("ready").focus({ preventScroll: true });
  });
}

/** @param {ConstructorParameters<typeof Table>[0]} game @param {() => void} openLobby */
export function setUpTable(game, openLobby) {
  const table = new Table(game);
  const widget = new BoardWidget(byId("board"), table, {
    play: () => play(table),
    // A player who can lay may mean to start a word there, and is offered the meaning instead.
    look: (square) => showMeaning(wordsAt(table.state.turns, square)),
  });
  const isConnected = () => Boolean(byId("connection").hidden);
  table.addEventListener("state", () => {
    document.documentElement.classList.toggle("watching", table.isWatching);
    byId("hand").hidden = table.state.finished || table.poll !== null;
    showTurns(table.state);
    showLastTurn(table);
    showResults(table.state);
    showTitle(table);
    showText("announcer", announcement(table.state));
  });
  table.addEventListener("change", () => {
    showBoard(table, widget);
    showPlayers(table);
    showWhoseTurn(table);
    showReturned(table);
  });
  followFacts(table, isConnected);
  followClock(table);
  followCover(table);
  followBag(table);
  followVerdict(table);
  followHints(table);
  followPoll(table);
  followRematch(table);
  followStandstill(table);
  offerFinishWhenStalled(table);
  followZoom(table, widget.grid);
  followGains(table, widget.grid);
  followCues(table);
  offerPreferences();
  listenToButtons(table);
  listenToMenu(table, openLobby);
  listenToPlayers(table, widget);
  focusEachTurn(table, widget);
  return table;
}
