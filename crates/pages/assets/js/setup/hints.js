// The switch for hints. Strict play has a choice of its own, which starts as off.
import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { isNewer } from "./meanwhile.js";

const hints = byId("allow-hints", HTMLInputElement);
// Earlier releases kept the choice beside a bot's level.
const usual = recall("setup:solo", { hints: true }).hints;
const choices = recall("setup:hints", { usual, strict: false });
/** @type {keyof typeof choices} */
let play = "usual";

export const allowsHints = () => hints.checked;

function keepChoice() {
  choices[play] = hints.checked;
  remember("setup:hints", choices);
}

/** @param {boolean} isStrict */
export function suggestHints(isStrict) {
  play = isStrict ? "strict" : "usual";
  if (isNewer(hints)) keepChoice();
  else hints.checked = choices[play];
}

export function setUpHints() {
  hints.checked = choices[play];
  hints.addEventListener("input", keepChoice);
}
