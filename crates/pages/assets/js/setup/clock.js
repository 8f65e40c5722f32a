// The clock: none, a time for each turn, or each player's time for the whole game.
import { byId, showText } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";

const choice = byId("clock", HTMLSelectElement);

export function clock() {
  const { turn, total } = choice.selectedOptions[0].dataset;
  return { turn_seconds: Number(turn) || null, total_seconds: Number(total) || null };
}

/** The chosen clock in words, if there is one. */
export const clockTitle = () => choice.value && choice.selectedOptions[0].text;

function settle() {
  const hint = clock().total_seconds ? "setup-clock-total-hint" : "setup-clock-hint";
  showText("clock-hint", choice.value && t(hint));
  remember("setup:clock", choice.value);
}

export function setUpClock() {
  // Earlier releases kept a turn's time beside the mode.
  const { turn_seconds } = recall("setup:mode", { turn_seconds: null });
  choice.value = recall("setup:clock", `turn-${turn_seconds}`);
  if (choice.selectedIndex < 0) choice.value = "";
  choice.addEventListener("input", settle);
  settle();
}
