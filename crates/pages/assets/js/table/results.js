// The results of a finished game.
import { BLANK } from "../draft/tiles.js";
import { byId, element, fill } from "../lib/dom.js";
import { duration, t } from "../lib/messages.js";

/** @import {GameView, PlayerView} from "#api" */

/** @param {PlayerView} player */
function standing({ place, name, score, adjustment, rack, resigned, best_word: best }) {
  const points = adjustment > 0 ? `+${adjustment}` : `−${-adjustment}`;
  return element(
    "tr",
    { class: place === 1 && "winner" },
    element("td", {}, String(place)),
    element("th", { scope: "row" }, name, resigned && element("small", {}, t("table-resigned"))),
    element(
      "td",
      {},
      element("b", {}, String(score)),
      adjustment !== 0 && element("small", {}, t("results-adjustment", { points })),
      adjustment < 0 && element("small", {}, rack?.replaceAll(BLANK, "★")),
    ),
    element("td", {}, best ? `${best.word} (${best.points})` : "—"),
  );
}

/** @param {GameView} state */
export function showResults({ finished, players, ending, turns, played_ms }) {
  const results = byId("results");
  const isNews = finished && results.hidden;
  results.hidden = !finished;
  byId("players").hidden = finished;
  if (!finished) return;
  const ranked = [...players].sort((a, b) => a.place - b.place);
  byId("results-title").textContent =
    ranked[1].place === 1 ? t("results-draw") : t("results-winner", { name: ranked[0].name });
  const facts = {
    reason: ending ?? "",
    turns: t("turns", { count: turns.length }),
    time: duration(played_ms),
  };
  byId("results-facts").textContent = t("results-facts", facts);
  fill(byId("standings"), ...ranked.map(standing));
  if (!isNews) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  results.focus();
}
