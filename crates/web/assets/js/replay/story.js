// A step in words.
import { squareName } from "../board/squares.js";
import { element } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Aside, State, Turn} from "../lib/types.js" */
/** @import {Step} from "./steps.js" */

/** @param {Turn} turn */
function summary({ kind, words, refused, swapped = 0 }) {
  const named = (refused ?? words.map(({ word }) => word)).join(", ");
  return kind === "play" ? named : t(`replay-${kind}`, { count: swapped, words: named });
}

/** Who did what, and for how many points. @param {Step} step @param {State} state */
export function headline({ kind, turn }, { players }) {
  if (!turn) return [element("span", {}, t(`replay-${kind}`))];
  const isPlay = turn.kind === "play";
  const what = isPlay ? element("b", { class: "replay-word" }, summary(turn)) : summary(turn);
  return [
    element("span", {}, `${players[turn.seat].name} · `, what),
    isPlay && element("b", {}, ` +${turn.points}`),
  ];
}

/** Where the step stands in the game. @param {Step} step @param {State} state */
export function title({ kind, number }, { turns }) {
  return kind === "turn" ? t("replay-turn", { number, total: turns.length }) : t(`replay-${kind}`);
}

/** The arithmetic, and whatever else there is to tell. @param {Step} step @param {State} state */
export function details({ kind, turn, starSwaps, asides }, state) {
  if (kind === "end") return results(state);
  const lines = turn ? sums(turn) : [t(state.turns.length ? "replay-hint" : "replay-no-turns")];
  return [
    ...lines,
    ...starSwaps.map((tile) => t("replay-star", { square: squareName(tile), letter: tile.letter })),
    ...asides.map((aside) => asideLine(aside, state)),
  ];
}

/** @param {Turn} turn */
function sums({ kind, words, bonus, unlisted = [] }) {
  if (kind !== "play") return [];
  const lines = words.map(({ word, arithmetic }) => `${word}: ${arithmetic}`);
  if (bonus) lines.push(t("replay-bonus", { points: bonus }));
  if (unlisted.length > 0) lines.push(t("replay-unlisted", { words: unlisted.join(", ") }));
  return lines;
}

/** @param {Aside} aside @param {State} state */
function asideLine({ seat, turn }, { players }) {
  return turn
    ? t("replay-taken-back", { name: players[turn.seat].name, turn: summary(turn) })
    : t("replay-resigned", { name: players[seat].name });
}

/** @param {State} state */
function results({ ending, players }) {
  const ranked = [...players].sort((a, b) => a.place - b.place);
  const standings = ranked.map(({ place, name, score, adjustment }) => {
    const change = `${adjustment < 0 ? "−" : "+"} ${Math.abs(adjustment)}`;
    const values = { place, name, score, change, before: score - adjustment };
    return t(adjustment ? "replay-adjusted" : "replay-standing", values);
  });
  return [t("replay-ending", { reason: ending ?? "" }), ...standings];
}
