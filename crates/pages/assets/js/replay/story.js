// A step in words.
import { squareName } from "../draft/squares.js";
import { element } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isTurn } from "./steps.js";
import { wordButton } from "./words.js";

/** @import {AsideView} from "#api" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Entry, Step, Story} from "./steps.js" */

/** @param {number} points */
export function signed(points) {
  return `${points < 0 ? "−" : "+"}${Math.abs(points)}`;
}

/** @param {Entry} turn */
export function summary({ kind, words, refused, swapped = 0, left = "" }) {
  const named = (refused ?? words.map(({ word }) => word)).join(", ");
  const values = { count: swapped, words: named, tiles: left };
  return kind === "play" ? named : t(`turn-${kind}`, values);
}

/** Who did what, and for how many points. @param {Step} step @param {Story} story */
export function headline({ kind, turn }, { players }) {
  if (!turn) return [element("span", {}, t(`replay-${kind}`))];
  const isPlay = turn.kind === "play";
  const what = isPlay ? element("b", { class: "replay-word" }, summary(turn)) : summary(turn);
  return [
    element("span", {}, `${players[turn.seat].name} · `, what),
    (isPlay || turn.points !== 0) && element("b", {}, ` ${signed(turn.points)}`),
  ];
}

/** Where the step stands in the game. @param {Step} step @param {Story} story */
export function title({ kind, number, turn }, { turns }) {
  if (!turn) return t(`replay-${kind}`);
  const total = turns.filter(isTurn).length;
  return t(isTurn(turn) ? "replay-turn" : "replay-after-turn", { number, total });
}

/**
 * The arithmetic, and whatever else there is to tell, line by line.
 * @param {Step} step @param {Story} story @returns {Child[][]}
 */
export function details({ kind, turn, starSwaps, asides }, story) {
  if (kind === "end") return results(story).map((line) => [line]);
  const lines = [
    ...(turn ? extras(turn) : [t(story.turns.length ? "replay-hint" : "replay-no-turns")]),
    ...starSwaps.map((tile) => t("replay-star", { square: squareName(tile), letter: tile.letter })),
    ...asides.map((aside) => asideLine(aside, story)),
  ];
  const words = turn?.kind === "play" && !turn.unjudged ? turn.words : [];
  return [
    ...words.map(({ word, arithmetic }) => [wordButton(word), `: ${arithmetic}`]),
    ...lines.map((line) => [line]),
  ];
}

/** @param {Entry} turn */
function extras({ kind, bonus, unlisted = [], hint }) {
  const lines = hint === undefined ? [] : [t("replay-hinted")];
  if (kind !== "play") return lines;
  if (bonus) lines.unshift(t("turn-bonus", { points: bonus }));
  if (unlisted.length > 0) lines.push(t("replay-unlisted", { words: unlisted.join(", ") }));
  return lines;
}

/** @param {AsideView} aside @param {Story} story */
function asideLine({ seat, turn }, { players }) {
  return turn
    ? t("replay-taken-back", { name: players[turn.seat].name, turn: summary(turn) })
    : t("replay-resigned", { name: players[seat].name });
}

/** @param {Story} story */
function results({ ending, players }) {
  const ranked = [...players].sort((a, b) => a.place - b.place);
  const standings = ranked.map(({ place, name, score: total, adjustment, penalty = 0 }) => {
    const score = total + penalty;
    const change = `${adjustment < 0 ? "−" : "+"} ${Math.abs(adjustment)}`;
    const values = { place, name, score, change, before: score - adjustment };
    const line = t(adjustment ? "replay-adjusted" : "replay-standing", values);
    const fine = t("results-penalty", { points: `− ${penalty}` });
    return penalty ? `${line} ${fine} = ${total}` : line;
  });
  return ending ? [t("replay-ending", { reason: ending }), ...standings] : standings;
}
