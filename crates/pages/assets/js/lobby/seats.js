// The list of seats, and what a host or a player can do to one.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { byId, element, refill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { showSending } from "../lib/sending.js";
import { fateButtons } from "./fate.js";
import { relinkSeat } from "./relink.js";

/** @import {GameView} from "#api" */
/** @import {Access} from "../lib/access.js" */

/** @param {Access} access @param {GameView} state @param {number} seat */
async function free(access, { started, players, own_seats }, seat) {
  const { name } = players[seat];
  const texts = { title: t("free-title"), text: t("free-text", { name }), yes: t("seat-free") };
  if (started && !(await confirmed(texts))) return;
  const isOwn = own_seats.includes(seat);
  await showSending(api.freeSeat({ ...access.as(isOwn ? "seat" : "host"), seat: String(seat) }));
  if (!isOwn) return;
  access.keep({ seat: undefined });
  location.reload();
}

/** @param {Access} access @param {GameView} state @param {number} seat @param {import("./fate.js").Courier} report */
function freeSeat(access, state, seat, report) {
  const { resigned, skipped } = state.players[seat];
  const label = [
    t(resigned ? "fate-removed" : "seat-empty"),
    skipped && !resigned && t("fate-skipped"),
  ];
  const buttons = fateButtons(access, state, seat, report);
  const text = element("span", { class: "seat-standing" }, label.filter(Boolean).join(", "));
  return element("li", { class: "free" }, text, ...buttons);
}

/** @param {Access} access @param {GameView} state @param {(work: Promise<unknown>, button?: Element) => void} report */
export function showSeats(access, state, report) {
  const rows = state.players.map(({ name, free: isFree, resigned, bot }, seat) => {
    if (isFree) return freeSeat(access, state, seat, report);
    const isOwn = state.devices && state.own_seats.includes(seat);
    /** @param {string} key @param {typeof free} act */
    const button = (key, act) => {
      const attributes = { class: "button", type: "button", "data-key": key + seat };
      const made = element("button", { ...attributes, "aria-label": `${t(key)}: ${name}` }, t(key));
      made.addEventListener("click", () => report(act(access, state, seat)));
      return made;
    };
    const mayManage = state.devices && access.isHost && !isOwn && !bot;
    const mayFree = !state.finished && !resigned;
    return element(
      "li",
      {},
      element("b", {}, isOwn ? t("seat-own", { name }) : name),
      bot !== null && element("span", { class: "badge" }, t("bot-mark")),
      mayManage && button("seat-link", relinkSeat),
      mayFree && mayManage && button("seat-free", free),
      mayFree && isOwn && button("seat-leave", free),
    );
  });
  refill(byId("seats"), ...rows);
}
