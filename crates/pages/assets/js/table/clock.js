// The time left for this turn. The server keeps the clock; this only counts down between states.
import { byId, showText } from "../lib/dom.js";
import { duration } from "../lib/messages.js";

/** @import {Table} from "./table.js" */

const TICK_MS = 250;
const URGENT_MS = 10_000;

/** @param {Table} table */
export function followClock(table) {
  let receivedAt = performance.now();
  const show = () => {
    const { clock, finished } = table.state;
    if (!clock || finished) return showText("clock", null);
    const left = clock.left_ms - (clock.running ? performance.now() - receivedAt : 0);
    showText("clock", duration(Math.ceil(left / 1000) * 1000));
    byId("clock").dataset.tone = !clock.running ? "paused" : left <= URGENT_MS ? "urgent" : "plain";
  };
  setInterval(show, TICK_MS);
  table.addEventListener("state", () => {
    receivedAt = performance.now();
    show();
  });
}
