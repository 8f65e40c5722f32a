// The time left for this turn, and for each player's game. The server keeps the clocks; this only
// counts down between states.
import { byId, showText } from "../lib/dom.js";
import { duration, t } from "../lib/messages.js";
import { mayPause, setPaused } from "./pause.js";

/** @import {GameView} from "#api" */
/** @import {Table} from "./table.js" */

const TICK_MS = 250;
const URGENT_MS = 10_000;
const TOTAL_URGENT_MS = 30_000;
const MINUTE_MS = 60_000;

/** A second that has begun counts as whole. @param {number} milliseconds */
const dial = (milliseconds) => duration(Math.ceil(milliseconds / 1000) * 1000);

/** @param {GameView} state @param {number} passed since it arrived */
function showTurnClock({ clock, finished }, passed) {
  if (!clock || finished) return showText("clock", null);
  const left = clock.left_ms - (clock.running ? passed : 0);
  showText("clock", dial(left));
  byId("clock").dataset.tone = !clock.running ? "paused" : left <= URGENT_MS ? "urgent" : "plain";
}

/** @param {GameView} state @param {number} passed since it arrived */
function showTotalClocks({ total_clock: clock, players, to_move }, passed) {
  if (!clock) return;
  for (const shown of byId("players").querySelectorAll("span")) {
    if (!shown.matches(".player-clock")) continue;
    const seat = Number(shown.dataset.seat);
    const isRunning = clock.running && seat === to_move;
    const left = clock.left_ms[seat] - (isRunning ? passed : 0);
    const points = Math.ceil(-left / MINUTE_MS) * clock.minute_penalty;
    const time = left < 0 ? t("clock-over", { time: dial(-left), points }) : dial(left);
    const text = players[seat].bot || players[seat].resigned ? "" : time;
    if (shown.textContent !== text) shown.textContent = text;
    shown.title = t(left < 0 ? "clock-over-title" : "clock-total");
    const pace = left <= TOTAL_URGENT_MS ? "urgent" : "running";
    shown.dataset.tone = left < 0 ? "over" : isRunning ? pace : "still";
  }
}

/** @param {Table} table */
export function followClock(table) {
  const button = byId("pause", HTMLButtonElement);
  button.addEventListener("click", () => setPaused(table, true));
  let receivedAt = performance.now();
  const show = () => {
    const passed = performance.now() - receivedAt;
    showTurnClock(table.state, passed);
    showTotalClocks(table.state, passed);
  };
  setInterval(show, TICK_MS);
  table.addEventListener("state", () => {
    const { clock, total_clock, finished } = table.state;
    receivedAt = performance.now();
    button.disabled = !mayPause(table);
    button.hidden = finished || !(clock || (total_clock && !button.disabled));
  });
  table.addEventListener("change", show);
}
