// Draws the players, and whose turn it is.
import { enableDragging } from "../board/drag.js";
import { DROP_TARGETS, drop } from "../board/pointer.js";
import { placeOf, smallRack } from "../board/rack.js";
import { byId, closest, element, refill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isBotToMove } from "./bots.js";
import { countTo } from "./motion.js";

/** @import {GameView} from "#api" */
/** @import {BoardWidget} from "../board/widget.js" */
/** @import {Table} from "./table.js" */

/** @param {Table} table */
export function showWhoseTurn({ state, seat, canLay, isOwnTurn, isPlaying }) {
  const isThinking = isBotToMove(state);
  const isWaiting = !isThinking && canLay && !isOwnTurn && state.own_seats.length > 1;
  const { name } = state.players[isWaiting ? seat : state.to_move];
  const isCalled = isOwnTurn && state.devices;
  const heading = isCalled ? "table-your-turn" : isWaiting ? "table-waiting" : "table-to-move";
  byId("whose-turn").textContent = t(isThinking ? "bot-thinking" : heading, { name });
  byId("hand").classList.toggle("called", isCalled);
  byId("hand-actions").hidden = !isPlaying;
}

/** @type {{score: HTMLElement, clock: HTMLElement}[]} */
const counters = [];

/** A seat's score and clock outlive its card, since they run between renders. @param {number} seat */
function countersOf(seat) {
  counters[seat] ??= {
    score: element("span", { class: "player-score" }),
    clock: element("span", { class: "player-clock", "data-seat": seat }),
  };
  return counters[seat];
}

/** Why a seat makes no turn, if it is not for thinking. @param {GameView} state @param {number} seat */
function absence({ players, devices, own_seats }, seat) {
  const { away, skipped, free, resigned } = players[seat];
  const isAway = away && devices && !free && !own_seats.includes(seat);
  if (resigned || !(skipped || isAway)) return null;
  return element("span", { class: "player-note" }, t(skipped ? "player-skipped" : "player-away"));
}

/** @param {Table} table */
export function showPlayers(table) {
  const { players, to_move, finished, own_seats } = table.state;
  const cards = players.map((player, seat) => {
    const isToMove = seat === to_move && !finished;
    const isOwn = table.state.devices && own_seats.includes(seat);
    // At one screen a waiting player can bring their own rack to the front.
    const isSwitch =
      own_seats.length > 1 && table.rules.switches.open_racks && table.canArrange(seat);
    const { score, clock } = countersOf(seat);
    countTo(score, player.score);
    const card = element(
      isSwitch ? "button" : "div",
      {
        class: ["player card", isToMove && "to-move", isOwn && "own"].filter(Boolean).join(" "),
        "data-key": seat,
        "data-colour": player.colour,
        "aria-pressed": Boolean(isSwitch) && String(seat === table.seat),
      },
      element(
        "span",
        { class: "player-name", title: player.name },
        player.bot !== null && element("span", { class: "badge" }, t("bot-mark")),
        player.name,
      ),
      score,
      tilesOf(table, seat),
      clock,
      absence(table.state, seat),
    );
    return element("li", { "aria-current": isToMove && "true" }, card);
  });
  refill(byId("players"), ...cards);
}

/** @param {Table} table @param {number} seat */
function tilesOf({ rules, state, drafts }, seat) {
  const { free, resigned } = state.players[seat];
  if (free || resigned)
    return element(
      "span",
      { class: "player-tiles" },
      t(resigned ? "table-resigned" : "seat-empty"),
    );
  if (!rules.switches.open_racks)
    return element(
      "span",
      { class: "player-tiles count" },
      t("table-tile-count", { count: state.players[seat].tile_count }),
    );
  return smallRack(drafts[seat]);
}

/** @param {EventTarget | null} target */
const seatAt = (target) => Number(closest(target, ".player")?.dataset.key);

/** @param {Table} table @param {BoardWidget} widget */
export function listenToPlayers(table, widget) {
  byId("players").addEventListener("click", ({ target }) => {
    if (!closest(target, "button.player")) return;
    table.input({ type: "rest" });
    table.seat = seatAt(target) === table.seat ? table.state.to_move : seatAt(target);
    table.changed();
  });
  enableDragging(byId("players"), `${DROP_TARGETS}, .player-rack .tile`, (pressed) => {
    const [tile, seat] = [closest(pressed, ".tile"), seatAt(pressed)];
    if (!tile || !table.canArrange(seat)) return null;
    const { id } = table.drafts[seat].rack[placeOf(tile)];
    return {
      tile,
      drop(target) {
        if (target && seatAt(target) === seat)
          table.input({ type: "reorder", id, place: placeOf(target) }, seat);
        else if (seat === table.seat) drop(widget, id, target);
      },
    };
  });
}
