// What was chosen on the screen of modes. This browser remembers it.
import { recall, remember } from "../lib/memory.js";

/** @import {Level, Scene} from "#api" */

/** @template T @param {string} key @param {T} fallback */
function choice(key, fallback) {
  return {
    get: () => recall(`hangman-${key}`, fallback),
    set: (/** @type {T} */ value) => remember(`hangman-${key}`, value),
  };
}

export const scene = choice("scene", /** @type {Scene} */ ("balloons"));
/** Null for whoever gives no name. */
export const player = choice("player", /** @type {string | null} */ (null));
export const theme = choice("theme", "");
/** Empty for any level, and null until one is chosen. */
export const level = choice("level", /** @type {Level | "" | null} */ (null));

/**
 * The words to deal. The built-in ones start easy, and a word file is played whole.
 * @param {string[]} themes those that the list has
 */
export function chosenWords(themes) {
  const chosen = level.get() ?? (themes.length > 0 ? "easy" : "");
  const isThemed = chosen !== "hard" && themes.includes(theme.get());
  return { level: chosen || null, theme: isThemed ? theme.get() : null };
}
