// This browser as a player of Hangman: its key, its date, and the line that its calls wait in.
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

/** This device's date, as 2026-12-25. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
