// The next game with the same company.
import { explain } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Table} from "./table.js" */

/** @param {Table} table */
export function followRematch(table) {
  /** @param {string} id */
  const go = (id) => {
    table.access.carryTo(id);
    location.assign(`/games/${id}${location.search}`);
  };
  byId("rematch").addEventListener("click", async () => {
    try {
      // Asked for even if it is known, in case it has been deleted since.
      const watched = table.role === "guest" && table.state.rematch;
      go(watched || (await table.call("/rematch", {})).id);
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
