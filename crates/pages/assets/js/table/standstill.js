// Says what the game is waiting for, and offers the ways on.
import { byId, element, refill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { fateButtons } from "../lobby/fate.js";
import { finish, resign } from "./ending.js";
import { maySteer, setPaused } from "./pause.js";
import { deliver } from "./requests.js";

/** @import {GameView} from "#api" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Table} from "./table.js" */

/** @param {string} key of its label @param {(button: Element) => unknown} act */
function action(key, act) {
  const attributes = { class: "button primary", type: "button", "data-key": key };
  const button = element("button", attributes, t(key));
  button.addEventListener("click", () => act(button));
  return button;
}

/** @param {Table} table @param {number} seat */
function fates(table, seat) {
  const standing = (/** @type {GameView} */ { players }) => {
    const { free, skipped, resigned } = players[seat];
    return `${free} ${skipped} ${resigned}`;
  };
  const before = standing(table.state);
  return fateButtons(table.access, table.state, seat, (request, button) =>
    deliver(table, request, { button, isSettled: (now) => standing(now) !== before }),
  );
}

/** @param {Table} table @returns {{title: string, text: string, actions: Child[]} | null} */
function cause(table) {
  const { waiting, players, to_move, finished } = table.state;
  const goOn = (/** @type {string} */ key) =>
    maySteer(table) && action(key, (button) => setPaused(table, false, button));
  if (waiting === "paused")
    return { title: t("paused-title"), text: t("paused-text"), actions: [goOn("paused-resume")] };
  if (waiting === "gathering") {
    const isAwaited = (/** @type {{away: boolean}} */ { away }, /** @type {number} */ seat) =>
      away && !table.state.own_seats.includes(seat);
    const names = players.filter(isAwaited).map(({ name }) => name);
    const text = t(names.length ? "gathering-text" : "gathering-all", { names: names.join(", ") });
    const actions = names.length ? [goOn("gathering-start")] : [];
    return { title: t("gathering-title"), text, actions };
  }
  if (waiting === "full") {
    const way = table.isHost
      ? action("table-finish", () => finish(table))
      : table.isPlaying && action("table-resign", () => resign(table));
    return { title: t("full-title"), text: t("full-text"), actions: [way] };
  }
  if (finished || !players[to_move].free || table.poll) return null;
  const actions = fates(table, to_move);
  // A spectator can do nothing about it, and keeps the view of the board.
  if (actions.length === 0) return null;
  return {
    title: t("vacancy-title", { name: players[to_move].name }),
    text: t("vacancy-text"),
    actions,
  };
}

/** The free seats whose turn is still to come. @param {Table} table */
function showVacancies(table) {
  const { players, to_move } = table.state;
  const rows = players.map(({ free, skipped, name }, seat) => {
    const buttons = free && !skipped && seat !== to_move ? fates(table, seat) : [];
    const choices = element("div", { class: "actions" }, ...buttons);
    return buttons.length > 0 && element("li", {}, t("vacancy-title", { name }), choices);
  });
  refill(byId("vacancies"), ...rows);
}

/** @param {Table} table */
export function followStandstill(table) {
  const panel = byId("standstill");
  table.addEventListener("state", () => {
    const shown = cause(table);
    byId("table").classList.toggle("is-resting", table.isResting);
    panel.hidden = !shown;
    showText("standstill-title", shown?.title);
    showText("standstill-text", shown?.text);
    refill(byId("standstill-actions"), ...(shown?.actions ?? []));
    showVacancies(table);
    if (table.isResting && byId("table").contains(document.activeElement)) {
      if (!document.activeElement?.closest("#standstill, #poll")) panel.focus();
    }
  });
  // The hand, where a complaint is usually told, is out of sight.
  table.addEventListener("change", () =>
    showText("standstill-status", table.isResting ? table.complaint : null),
  );
}
