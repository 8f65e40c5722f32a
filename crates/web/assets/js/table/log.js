// The list of turns.
import { byId, element, fill } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Play, State, Turn} from "../lib/types.js" */

/** @param {Turn} turn */
function summary(turn) {
  const words = (turn.refused ?? turn.words.map(({ word }) => word)).join(", ");
  return turn.kind === "play" ? words : t(`turn-${turn.kind}`, { count: turn.swapped ?? 0, words });
}

/** The lines of a play's arithmetic. @param {Play} play */
export function sums({ words, bonus }) {
  const lines = words.map(({ word, arithmetic }) =>
    words.length > 1 ? `${word}: ${arithmetic}` : arithmetic,
  );
  return bonus ? [...lines, t("turn-bonus", { points: bonus })] : lines;
}

/** @param {State} state */
export function showTurns({ turns, players }) {
  const rows = turns.map((turn, index) => {
    const isPlay = turn.kind === "play";
    const what = isPlay ? element("b", { class: "turn-word" }, summary(turn)) : summary(turn);
    return element(
      "li",
      { class: turn.kind === "misplay" && "lost" },
      element("span", { class: "turn-index" }, String(index + 1)),
      element("span", {}, `${players[turn.seat].name} · `, what),
      element("span", { class: "turn-points" }, isPlay && `+${turn.points}`),
      ...sums(turn).map((line) => element("span", { class: "turn-sum" }, line)),
    );
  });
  fill(byId("turns"), ...rows.reverse());
  byId("no-turns").hidden = turns.length > 0;
  byId("turns").hidden = turns.length === 0;
}

/** The last turn and who is next, for a screen reader. @param {State} state */
export function announcement({ turns, players, to_move, finished }) {
  const turn = turns.at(-1);
  const points = turn?.kind === "play" ? `, ${t("points", { count: turn.points })}` : "";
  const last = turn && `${players[turn.seat].name}: ${summary(turn)}${points}`;
  return [last, !finished && t("table-to-move", { name: players[to_move].name })]
    .filter(Boolean)
    .join(". ");
}
