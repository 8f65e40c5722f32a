// The cover over a private rack at a shared screen.
import { byId, fill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isBotToMove } from "./bots.js";

/** @import {Table} from "./table.js" */

/** The dialogs that show or give away a rack, and where each keeps its tiles. */
const REVEALING = {
  "pass-dialog": "swap-rack",
  "unseen-dialog": "unseen-tiles",
  "blank-dialog": "blank-letters",
};

/** @param {Table} table */
export function followCover(table) {
  byId("ready").addEventListener("click", () => {
    table.uncoveredAt = table.moment;
    table.changed();
  });
  // The Enter that played a word may still be held down.
  byId("ready").addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  table.addEventListener("change", () => {
    const { name } = table.state.players[table.state.to_move];
    const isEarly = isBotToMove(table.state);
    showText(
      "ready",
      table.isCovered ? t(isEarly ? "bot-thinking" : "cover-ready", { name }) : null,
    );
    byId("ready", HTMLButtonElement).disabled = isEarly;
    if (!table.isCovered) return;
    for (const [dialog, tiles] of Object.entries(REVEALING)) {
      byId(dialog, HTMLDialogElement).close();
      fill(byId(tiles));
    }
  });
}
