// The classes that this browser knows by their private links. Those that it made answer to its own key.
import { api } from "../lib/api.js";
import { ownKey } from "../lib/key.js";
import { recall, remember } from "../lib/memory.js";

/** @import {ClassView} from "#api" */
/** @typedef {Record<string, {key: string, title: string, length: number}>} Linked */

const NAME = "hangman-class-keys";
/** Stands in for a storage that is forbidden. @type {Linked} */
let latest = {};

export const linkedClasses = () => recall(NAME, latest);

/** @param {Linked} linked */
function keep(linked) {
  latest = linked;
  remember(NAME, linked);
}

/** What a call about a class takes. @param {string} id */
export const keyTo = (id) => ({ id, token: linkedClasses()[id]?.key ?? ownKey });

/** Keeps the key of a private link, once the class has answered to it. @param {string} id @param {string} key */
export async function takeKey(id, key) {
  const own = await api.lists({ token: ownKey });
  if (own.some((list) => list.id === id)) return;
  const { list } = await api.hangmanClass({ id, token: encodeURIComponent(key) });
  keep({ ...linkedClasses(), [id]: { key, title: list.title, length: list.entries.length } });
}

/** Keeps a linked class's entry among the lists up to date. @param {ClassView} view */
export function noteClass({ id, list: { title, entries } }) {
  const linked = linkedClasses();
  if (linked[id]) keep({ ...linked, [id]: { ...linked[id], title, length: entries.length } });
}

/** @param {string} id */
export function forgetKey(id) {
  const { [id]: _, ...others } = linkedClasses();
  keep(others);
}
