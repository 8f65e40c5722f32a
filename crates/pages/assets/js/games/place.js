// Where the reader was in the list of games, for when they come back to it in this tab.
import { inTab } from "../lib/memory.js";

/** @typedef {{shelf: string, search: string, rows: Record<string, number>, scroll: number}} Place */

/** @returns {Place} */
export const lastPlace = () =>
  inTab.recall("games:place", { shelf: "unfinished", search: "", rows: {}, scroll: 0 });

/** @param {Place | null} place with none, the list opens at its top */
export const keepPlace = (place) => inTab.remember("games:place", place);
