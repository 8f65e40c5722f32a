// This browser as a player of Hangman: its key, and the line that its calls wait in.
import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { explain } from "../lib/refusal.js";

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export const ownKey = recall("hangman-key", newKey());
remember("hangman-key", ownKey);

let line = Promise.resolve();

/** Runs `work` after all that came before it, and shows any refusal. @param {() => unknown} work */
export function inTurn(work) {
  const attempt = async () => {
    byId("trouble").textContent = "";
    try {
      await work();
    } catch (error) {
      byId("trouble").textContent = explain(error);
      byId("trouble").scrollIntoView({ block: "nearest" });
    }
  };
  line = line.then(attempt).catch(reportError);
}
