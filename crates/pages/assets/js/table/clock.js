// The time left for this turn. The server keeps the clock; this only counts down between states.
import { byId, showText } from "../lib/dom.js";
import { duration } from "../lib/messages.js";

/** @import {Desk} from "./desk.js" */

const TICK_MS = 250;
const URGENT_MS = 10_000;

/** @param {Desk} desk */
export function followClock(desk) {
  let receivedAt = performance.now();
  const show = () => {
    const { clock, finished } = desk.state;
    if (!clock || finished) return showText("clock", null);
    const left = clock.left_ms - (clock.running ? performance.now() - receivedAt : 0);
    showText("clock", duration(Math.ceil(left / 1000) * 1000));
    byId("clock").dataset.tone = !clock.running ? "paused" : left <= URGENT_MS ? "urgent" : "plain";
  };
  setInterval(show, TICK_MS);
  desk.addEventListener("state", () => {
    receivedAt = performance.now();
    show();
  });
}
