// The short way to a game against one bot, and the switch for hints.
import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";

const level = byId("solo-level", HTMLSelectElement);
const hints = byId("allow-hints", HTMLInputElement);

export const soloLevel = () => Number(level.value);
export const allowsHints = () => hints.checked;

function settle() {
  byId("solo-summary").textContent = t("bot-summary", { level: soloLevel() });
  remember("setup:solo", { level: level.value, hints: hints.checked });
}

export function setUpSolo() {
  const last = recall("setup:solo", { level: level.value, hints: hints.checked });
  level.value = last.level;
  hints.checked = last.hints;
  for (const field of [level, hints]) field.addEventListener("input", settle);
  settle();
}
