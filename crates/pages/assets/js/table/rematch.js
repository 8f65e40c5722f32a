// The next game with the same company.
import { explain } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";

/** @import {Desk} from "./desk.js" */

/** @param {Desk} desk */
export function followRematch(desk) {
  /** @param {string} id */
  const go = (id) => {
    desk.access.carryTo(id);
    location.assign(`/games/${id}${location.search}`);
  };
  byId("rematch").addEventListener("click", async () => {
    try {
      // Asked for even if it is known, in case it has been deleted since.
      const watched = desk.role === "guest" && desk.state.rematch;
      go(watched || (await desk.call("/rematch", {})).id);
    } catch (error) {
      showText("rematch-status", explain(error));
    }
  });

  let known = desk.state.rematch;
  desk.addEventListener("state", () => {
    const { rematch } = desk.state;
    const label = rematch ? "rematch-join" : desk.role !== "guest" && "rematch-ask";
    showText("rematch", label ? t(label) : null);
    // Nobody holds the TV's remote, whereas a player may still be reading the results.
    if (rematch && !known && desk.isWatching) go(rematch);
    known = rematch;
  });
}
