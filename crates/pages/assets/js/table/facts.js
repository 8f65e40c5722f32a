// The top bar: turn number, time played and limit.
import { byId, showText } from "../lib/dom.js";
import { duration, t } from "../lib/messages.js";

/** @import {Table} from "./table.js" */

const TICK_MS = 250;

/** @param {Table} table @param {() => boolean} isConnected time does not run without the stream */
export function followFacts(table, isConnected) {
  let receivedAt = performance.now();
  const showTime = () => {
    const { finished, played_ms } = table.state;
    showText("time-played", duration(played_ms + (finished ? 0 : performance.now() - receivedAt)));
  };
  setInterval(() => isConnected() && showTime(), TICK_MS);

  table.addEventListener("state", () => {
    const { turns, finished, points_limit: limit, words, bag } = table.state;
    receivedAt = performance.now();
    showTime();
    byId("turn-number").textContent = t("table-turn-number", {
      number: turns.length + (finished ? 0 : 1),
    });
    const unlimited = bag === null ? t("table-no-limit") : null;
    showText("points-limit", limit === null ? unlimited : t("table-limit", { limit }));
    showText("word-list", words.name);
    showText("words-warning", words.warning);
  });
}
