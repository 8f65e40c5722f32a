// Draws the players, and the rack in front.
import { tileElement, tileLabel } from "../board/pieces.js";
import { byId, closest, element, refill } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { isBotToMove } from "./bots.js";

/** @import {Desk} from "./desk.js" */

/** @param {Desk} desk */
export function showRack({ hand, rules, state, seat, canLay, isOwnTurn, isPlaying }) {
  const slots = hand.tiles.map((tile, place) => {
    const label = tileLabel(rules, tile.symbol);
    const attributes = {
      class: "slot",
      type: "button",
      "data-seat": seat,
      "data-place": place,
      "data-key": place,
    };
    if (tile.laid)
      return element("button", {
        ...attributes,
        "aria-label": t("table-take-back", { tile: label }),
      });
    const pressed = String(Boolean(tile.picked));
    return element(
      "button",
      { ...attributes, "aria-label": label, "aria-pressed": pressed },
      tileElement(rules, tile.symbol),
    );
  });
  refill(byId("rack"), ...(canLay ? slots : []));
  const isThinking = isBotToMove(state);
  const isWaiting = !isThinking && canLay && !isOwnTurn && state.own_seats.length > 1;
  const { name } = state.players[isWaiting ? seat : state.to_move];
  const isCalled = isOwnTurn && state.devices;
  const heading = isCalled ? "table-your-turn" : isWaiting ? "table-waiting" : "table-to-move";
  byId("whose-turn").textContent = t(isThinking ? "bot-thinking" : heading, { name });
  byId("hand").classList.toggle("called", isCalled);
  byId("hand-actions").hidden = !isPlaying;
}

/** @param {Desk} desk */
export function showPlayers(desk) {
  const { players, to_move, finished, own_seats } = desk.state;
  const cards = players.map((player, seat) => {
    const isToMove = seat === to_move && !finished;
    const isOwn = desk.state.devices && own_seats.includes(seat);
    // At one screen a waiting player can bring their own rack to the front.
    const isSwitch =
      own_seats.length > 1 && desk.rules.switches.open_racks && desk.canArrange(seat);
    const card = element(
      isSwitch ? "button" : "div",
      {
        class: ["player card", isToMove && "to-move", isOwn && "own"].filter(Boolean).join(" "),
        "data-key": seat,
        "aria-pressed": Boolean(isSwitch) && String(seat === desk.seat),
      },
      element(
        "span",
        { class: "player-name", title: player.name },
        player.bot !== null && element("span", { class: "badge" }, t("bot-mark")),
        player.name,
      ),
      element("span", { class: "player-score" }, String(player.score)),
      smallRack(desk, seat),
    );
    return element("li", { "aria-current": isToMove && "true" }, card);
  });
  refill(byId("players"), ...cards);
}

/** @param {Desk} desk @param {number} seat */
function smallRack({ rules, state, hands }, seat) {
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
      { class: "player-tiles" },
      t("table-tile-count", { count: state.players[seat].tile_count }),
    );
  const symbols = hands[seat].tiles.map((tile) => tile.symbol);
  const tiles = symbols.map((symbol, place) => {
    const tile = tileElement(rules, symbol);
    Object.assign(tile.dataset, { seat, place });
    return tile;
  });
  return element(
    "span",
    { class: "player-rack", role: "img", "aria-label": `${t("table-rack")}: ${symbols.join(" ")}` },
    ...tiles,
  );
}

/** @param {Desk} desk */
export function listenToPlayers(desk) {
  byId("players").addEventListener("click", (event) => {
    const card = closest(event.target, "button.player");
    if (!card) return;
    const seat = Number(card.dataset.key);
    desk.seat = seat === desk.seat ? desk.state.to_move : seat;
    desk.cursor = null;
    desk.changed();
  });
}
