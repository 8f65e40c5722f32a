// What is chosen or said while the answer about the rules is on its way is newer than that answer.
import { byId, showText } from "../lib/dom.js";

/** Null while no answer is awaited. @type {Set<EventTarget | null> | null} */
let newer = null;

export function beginWait() {
  newer ??= new Set();
}

export function endWait() {
  newer = null;
}

/** @param {Element} node */
export const isNewer = (node) => Boolean(newer?.has(node));

/** Shows a refusal that the awaited answer will leave alone. @param {string} id @param {string | null} text */
export function showRefusal(id, text) {
  showText(id, text);
  if (text) newer?.add(byId(id));
  else newer?.delete(byId(id));
}

/** Shows what the answer has to say, unless something newer stands there. @param {string} id @param {string | null} text */
export function showUnlessNewer(id, text) {
  if (!isNewer(byId(id))) showText(id, text);
}

byId("setup").addEventListener("input", ({ target }) => newer?.add(target));
