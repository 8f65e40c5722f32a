// The results of a finished game.
import { letterTiles } from "../board/pieces.js";
import { BLANK } from "../draft/tiles.js";
import { byId, element, fill } from "../lib/dom.js";
import { duration, t } from "../lib/messages.js";
import { stepsOf } from "../replay/steps.js";
import { drawChart } from "../review/chart.js";

/** @import {GameView, PlayerView} from "#api" */

/** What the score holds besides the turns. @param {PlayerView} player */
function corrections({ adjustment, penalty, rack, head_start }) {
  const points = adjustment > 0 ? `+${adjustment}` : `−${-adjustment}`;
  const left = adjustment < 0 && rack ? ` ${rack.replaceAll(BLANK, "★")}` : "";
  return [
    head_start > 0 && t("results-head-start", { points: head_start }),
    adjustment !== 0 && t("results-adjustment", { points }) + left,
    penalty > 0 && t("results-penalty", { points: `−${penalty}` }),
  ].map((line) => line && element("small", {}, line));
}

/** @param {PlayerView} player */
function standing(player) {
  const { place, name, score, colour, resigned, best_word: best } = player;
  return element(
    "tr",
    { class: place === 1 && "winner", "data-colour": colour },
    element("td", { class: "place" }, String(place)),
    element("th", { scope: "row" }, name, resigned && element("small", {}, t("table-resigned"))),
    element("td", { class: "total" }, element("b", {}, String(score)), ...corrections(player)),
    best
      ? element(
          "td",
          { class: "best", "data-label": t("results-best") },
          letterTiles(best.word),
          ` (${best.points})`,
        )
      : element("td", { class: "unseen" }, "—"),
  );
}

/** @param {GameView} state */
export function showResults(state) {
  const { finished, players, ending, turns, played_ms } = state;
  const results = byId("results");
  const isNews = finished && results.hidden;
  results.hidden = !finished;
  byId("players").hidden = finished;
  if (!finished) return;
  const ranked = [...players].sort((a, b) => a.place - b.place);
  const isDraw = ranked[1].place === 1;
  results.dataset.colour = isDraw ? "" : String(ranked[0].colour);
  byId("results-title").textContent = isDraw
    ? t("results-draw")
    : t("results-winner", { name: ranked[0].name });
  const facts = {
    reason: ending ?? "",
    turns: t("turns", { count: turns.length }),
    time: duration(played_ms),
  };
  byId("results-facts").textContent = t("results-facts", facts);
  fill(byId("standings"), ...ranked.map(standing));
  if (!isNews) return;
  if (turns.some(({ points }) => points > 0)) drawChart(stepsOf(state), state);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  results.focus();
}
