// The next game with the same company.
import { api } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { address, isWatchLink } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
export function followRematch(table) {
  /** @param {string} id */
  const go = (id) => {
    table.access.carryTo(id);
    location.assign(address("table", { id, watch: isWatchLink }));
  };
  byId("rematch").addEventListener("click", async () => {
    try {
      // Asked for even if it is known, in case it has been deleted since.
      const watched = table.role === "guest" && table.state.rematch;
      go(watched || (await api.rematch(table.caller)).id);
    } catch (error) {
      showText("rematch-status", explain(error));
    }
  });

  let known = table.state.rematch;
  table.addEventListener("state", () => {
    const { rematch } = table.state;
    const label = rematch ? "rematch-join" : table.role !== "guest" && "rematch-ask";
    showText("rematch", label ? t(label) : null);
    // Nobody holds the TV's remote, whereas a player may still be reading the results.
    if (rematch && !known && table.isWatching) go(rematch);
    known = rematch;
  });
}
