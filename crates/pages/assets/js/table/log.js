// What has happened, in words: the list of turns, and the latest of them.
import { letterTiles } from "../board/pieces.js";
import { byId, element, fill, refill } from "../lib/dom.js";
import { showMeaning } from "../lib/meaning.js";
import { t } from "../lib/messages.js";
import { isBotToMove, latestExchange } from "./bots.js";

/** @import {AsideView, GameView, PlayView, PollView, TurnView} from "#api" */
/** @import {Table} from "./table.js" */

/** @param {TurnView} turn */
function summary(turn) {
  const words = (turn.refused ?? turn.words.map(({ word }) => word)).join(", ");
  return turn.kind === "play" ? words : t(`turn-${turn.kind}`, { count: turn.swapped ?? 0, words });
}

/** The lines of a play's arithmetic. @param {PlayView} play */
export function sums({ words, bonus }) {
  const lines = words.map(({ word, arithmetic }) =>
    words.length > 1 ? `${word}: ${arithmetic}` : arithmetic,
  );
  return bonus ? [...lines, t("turn-bonus", { points: bonus })] : lines;
}

/** A turn in one line. @param {GameView} state @param {TurnView} turn */
export function turnLine({ players }, turn) {
  const points = turn.kind === "play" ? `, ${t("points", { count: turn.points })}` : "";
  return `${players[turn.seat].name}: ${summary(turn)}${points}`;
}

/** @param {GameView} state @param {AsideView} aside */
export function asideLine(state, { kind, seat, turn }) {
  return kind === "taken_back" && turn
    ? t("aside-taken-back", { turn: turnLine(state, turn) })
    : t("aside-resigned", { name: state.players[seat].name });
}

/** What happened after the last turn, if anything did. @param {GameView} state */
export function latestAside({ asides, turns }) {
  return asides.findLast(({ after }) => after === turns.length);
}

/** @param {GameView} state @param {PollView} poll */
export function question({ players }, { ask, asker, play }) {
  const words = play?.unlisted?.length
    ? play.unlisted
    : (play?.words.map(({ word }) => word) ?? []);
  const key = play ? "poll-words" : ask === "finish" ? "poll-finish" : "poll-take-back";
  return t(key, { name: players[asker].name, words: words.join(", ") });
}

/** A play's words, which tell their meaning when pressed. @param {TurnView} turn @param {number} index */
function wordButton(turn, index) {
  const attributes = {
    class: "turn-word",
    type: "button",
    "data-key": index,
    title: t("meaning-ask"),
  };
  const button = element("button", attributes, summary(turn));
  button.addEventListener("click", () => showMeaning(turn.words.map(({ word }) => word)));
  return button;
}

/** @param {GameView} state @param {TurnView} turn @param {number} index */
function turnRow({ players }, turn, index) {
  const isPlay = turn.kind === "play";
  const what = isPlay ? wordButton(turn, index) : summary(turn);
  const allowed = isPlay && turn.unlisted?.join(", ");
  const notes = [...sums(turn), ...(allowed ? [t("turn-allowed", { words: allowed })] : [])];
  if (turn.refusal) notes.push(turn.refusal.message);
  if (turn.hint) notes.push(t("hints-taken", { step: turn.hint }));
  return element(
    "li",
    { class: turn.kind === "misplay" && "lost", "data-colour": players[turn.seat].colour },
    element("span", { class: "turn-index" }, String(index + 1)),
    element(
      "span",
      { class: "turn-what" },
      element("span", { class: "turn-player" }, players[turn.seat].name),
      " · ",
      what,
    ),
    element("span", { class: "turn-points" }, isPlay && `+${turn.points}`),
    ...notes.map((line) => element("span", { class: "turn-sum" }, line)),
    turn.kind === "exchange" && element("span", { class: "turn-returned", "data-turn": index }),
  );
}

/** @param {GameView} state */
export function showTurns(state) {
  const asidesAfter = (/** @type {number} */ count) =>
    state.asides
      .filter(({ after }) => after === count)
      .map((aside) =>
        element("li", { class: "aside" }, element("span", {}, asideLine(state, aside))),
      );
  const rows = [
    ...asidesAfter(0),
    ...state.turns.flatMap((turn, index) => [
      turnRow(state, turn, index),
      ...asidesAfter(index + 1),
    ]),
  ];
  refill(byId("turns"), ...rows.reverse());
  byId("no-turns").hidden = rows.length > 0;
  byId("turns").hidden = rows.length === 0;
}

/** The tiles that were swapped. At a shared screen they are as private as the rack. @param {Table} table */
export function showReturned({ state, rules, seat, isCovered }) {
  for (const shown of byId("turns").querySelectorAll(".turn-returned")) {
    const index = Number(shown.getAttribute("data-turn"));
    const swapper = state.turns[index].seat;
    const returned = state.swaps.find(({ turn }) => turn === index)?.tiles;
    const isOpen = rules.switches.open_racks || state.finished || (swapper === seat && !isCovered);
    if (isOpen && returned) fill(shown, t("turn-returned"), " ", letterTiles(returned));
    else fill(shown);
  }
}

/** The last word, large enough to read from a sofa. @param {Table} table */
export function showLastTurn({ state, isWatching }) {
  const turn = state.turns.findLast(({ kind }) => kind === "play");
  byId("last-turn").hidden = !turn || !isWatching;
  if (!turn) return;
  byId("last-turn").dataset.colour = String(state.players[turn.seat].colour);
  const author = `${state.players[turn.seat].name}, ${t("points", { count: turn.points })}`;
  fill(byId("last-turn"), element("b", { class: "turn-word" }, summary(turn)), " ", author);
}

/** The latest news and who is next, for a screen reader. @param {GameView} state */
export function announcement(state) {
  const { players, to_move, finished, poll } = state;
  if (poll?.awaited.length) return question(state, poll);
  const aside = latestAside(state);
  const { personal, replies } = latestExchange(state);
  const told = personal ? [personal, ...replies] : replies;
  const news = aside ? [asideLine(state, aside)] : told.map((turn) => turnLine(state, turn));
  const next = isBotToMove(state) ? "bot-thinking" : "table-to-move";
  return [...news, !finished && t(next, { name: players[to_move].name })]
    .filter(Boolean)
    .join(". ");
}
