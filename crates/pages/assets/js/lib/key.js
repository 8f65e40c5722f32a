// The random key by which a server knows this browser's rounds, lists and players.
import { recall, remember } from "./memory.js";

/** Hangman had it first, and browsers hold it under that name. */
const NAME = "hangman-key";

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export const ownKey = recall(NAME, newKey());
remember(NAME, ownKey);
