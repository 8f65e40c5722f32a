// The rematch, from a game's results.
import { Rematch } from "../lib/rematch.js";
import { callInTitle } from "./title.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
export function followRematch(table) {
  const rematch = new Rematch(table.access, table.role, "rematch-status");
  rematch.addEventListener("call", () => callInTitle("rematch-call"));
  let known = table.state.rematch;
  table.addEventListener("state", () => {
    rematch.show(table.state);
    // Nobody holds the TV's remote, whereas a player may still be reading the results.
    if (table.state.rematch && !known && table.isWatching) rematch.go();
    known = table.state.rematch;
  });
}
