// Calling Hangman's routes as this browser.
import { call, explain } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";

/**
 * @typedef {object} Clues
 * @property {"playing" | "won" | "lost"} status
 * @property {(string | null)[]} pattern
 * @property {string[]} missed
 * @property {number} misses
 * @property {number} steps
 *
 * @typedef {object} RoundDetails
 * @property {string} id
 * @property {{letter: string, mark: "untried" | "hit" | "miss"}[]} alphabet
 * @property {boolean} can_hint
 * @property {string | null} word
 * @property {string | null} date
 * @property {[number, number] | null} progress
 *
 * @typedef {Clues & RoundDetails} Round
 */

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export const ownKey = recall("hangman-key", newKey());
remember("hangman-key", ownKey);

/** @param {string} path @param {Parameters<typeof call>[1]} options */
export function send(path, options = {}) {
  return call(`/api/hangman${path}`, { token: ownKey, ...options });
}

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
