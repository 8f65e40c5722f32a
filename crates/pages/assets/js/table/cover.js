// The cover over a private rack at a shared screen.
import { byId, fill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isBotToMove } from "./bots.js";

/** @import {Desk} from "./desk.js" */

/** The dialogs that show or give away a rack, and where each keeps its tiles. */
const REVEALING = {
  "pass-dialog": "swap-rack",
  "unseen-dialog": "unseen-tiles",
  "blank-dialog": "blank-letters",
};

/** @param {Desk} desk */
export function followCover(desk) {
  byId("ready").addEventListener("click", () => {
    desk.uncoveredAt = desk.moment;
    desk.changed();
    byId("board").querySelector("[tabindex='0']")?.closest("div")?.focus({ preventScroll: true });
  });
  desk.addEventListener("change", () => {
    const { name } = desk.state.players[desk.state.to_move];
    const isEarly = isBotToMove(desk.state);
    showText(
      "ready",
      desk.isCovered ? t(isEarly ? "bot-thinking" : "cover-ready", { name }) : null,
    );
    byId("ready", HTMLButtonElement).disabled = isEarly;
    byId("rack").hidden = !desk.canLay;
    if (!desk.isCovered) return;
    for (const [dialog, tiles] of Object.entries(REVEALING)) {
      byId(dialog, HTMLDialogElement).close();
      fill(byId(tiles));
    }
  });
}
