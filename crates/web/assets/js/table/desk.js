// Everything that the table page knows: the server's state, and what the player has done since.
import { BLANK, blankLetter } from "../board/pieces.js";
import { isOn, sameSquare, step, symbolAt } from "../board/squares.js";
import { call } from "../lib/api.js";
import { t } from "../lib/messages.js";
import { Hand } from "./hand.js";
import { ransom, settleStars } from "./stars.js";

/** @import {Direction, Rules, Square, State} from "../lib/types.js" */
/** @import {HeldTile} from "./hand.js" */

/** Sends `state` when the server's state arrives, and `change` after anything at all. */
export class Desk extends EventTarget {
  /** @type {(Square & {direction: Direction}) | null} where the next typed or tapped tile goes */
  cursor = null;
  /** @type {HeldTile | null} the tile that was picked last */
  chosen = null;
  /** A complaint about the last thing tried, shown until the next one. */
  complaint = "";
  /** After how many turns the cover was last lifted. It is not saved, so a reload covers again. */
  uncoveredAt = -1;

  /** @param {Rules} rules @param {State} state @param {string | undefined} token */
  constructor(rules, state, token) {
    super();
    this.rules = rules;
    this.state = state;
    this.token = token;
    this.hands = state.players.map((_, seat) => new Hand(state.id, seat));
    /** The seat whose rack is in front. */
    this.seat = this.#seatInFront(state);
  }

  get hand() {
    return this.hands[this.seat];
  }

  /** Whether a private rack at a shared screen still waits for its player. */
  get isCovered() {
    const { finished, own_seats, turns } = this.state;
    const isShared = own_seats.length > 1 && !this.rules.switches.open_racks;
    return isShared && !finished && this.uncoveredAt !== turns.length;
  }

  /** Whether there is a rack in front to lay tiles from. */
  get canLay() {
    return this.canArrange(this.seat);
  }

  get isOwnTurn() {
    return this.canLay && this.seat === this.state.to_move;
  }

  /** @param {number} seat */
  canArrange(seat) {
    const { finished, own_seats, players } = this.state;
    return !finished && !this.isCovered && own_seats.includes(seat) && players[seat].rack !== null;
  }

  /** @param {string} route @param {unknown} [body] */
  call(route, body) {
    return call(`/api/games/${this.state.id}${route}`, { token: this.token, body });
  }

  /** @param {State} state */
  receive(state) {
    if (state.version < this.state.version) return;
    const isNewTurn = state.turns.length !== this.state.turns.length;
    const front = this.#seatInFront(state);
    if (isNewTurn || !state.own_seats.includes(this.seat)) {
      if (this.seat !== front || this.isOwnTurn) this.cursor = null;
      this.seat = front;
      this.complaint = "";
    }
    for (const { kind, seat } of state.turns.slice(this.state.turns.length)) {
      if (kind === "misplay") this.hands[seat].takeBack();
    }
    this.state = state;
    for (const [seat, { rack }] of state.players.entries()) {
      if (rack !== null) this.hands[seat].sync(rack, state.board);
    }
    this.dispatchEvent(new Event("state"));
    this.changed(this.complaint);
  }

  /** @param {State} state */
  #seatInFront({ own_seats, to_move }) {
    return own_seats.includes(to_move) ? to_move : (own_seats[0] ?? to_move);
  }

  changed(complaint = "") {
    this.complaint = complaint;
    for (const hand of this.hands) {
      settleStars(hand);
      if (this.state.finished) hand.forget();
      else if (this.state.own_seats.includes(hand.seat)) hand.save();
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Square} square */
  isFree(square) {
    return isOn(this.state.board, square) && !symbolAt(this.state.board, square);
  }

  /** Puts the cursor on `square`, or turns it if it is there already. @param {Square} square */
  aim(square) {
    const { cursor } = this;
    const turned = cursor?.direction === "across" ? "down" : "across";
    this.cursor = {
      ...square,
      direction: sameSquare(cursor, square) ? turned : this.#likelyDirection(square),
    };
  }

  /** From an old tile a word runs across that tile's word; from beside one, through it. @param {Square} square */
  #likelyDirection(square) {
    const touches = (/** @type {Direction} */ way) =>
      [-1, 1].some((side) => symbolAt(this.state.board, step(square, way, side)));
    const [along, other] = this.isFree(square)
      ? [touches("down"), touches("across")]
      : [touches("across"), touches("down")];
    return along && !other ? "down" : "across";
  }

  /** Lays `tile` on the first free square from the cursor on. @param {HeldTile} tile @param {string} letter */
  layAtCursor(tile, letter) {
    if (!this.cursor) return;
    const { direction } = this.cursor;
    /** @type {Square} */
    let square = this.cursor;
    if (ransom(this, square) === tile.symbol && !this.hand.tileAt(square)) {
      this.cursor = null;
      return this.hand.lay(tile, square, letter, true);
    }
    while (symbolAt(this.state.board, square) || this.hand.tileAt(square))
      square = step(square, direction);
    if (!this.isFree(square)) return;
    this.hand.lay(tile, square, letter);
    this.#advanceFrom(square, direction);
  }

  /**
   * Types a letter at the cursor. A word may be typed whole, or without the letters already there.
   * @param {string} letter @param {boolean} prefersBlank
   */
  type(letter, prefersBlank) {
    const standIn = blankLetter(this.rules, letter);
    const under = this.cursor && symbolAt(this.state.board, this.cursor)?.toUpperCase();
    const wanted = prefersBlank ? [BLANK, letter, standIn] : [letter, standIn, BLANK];
    const tile = wanted.map((symbol) => this.hand.spare(symbol)).find(Boolean);
    if (this.cursor && (under === letter || under === standIn))
      this.#advanceFrom(this.cursor, this.cursor.direction);
    else if (tile) this.layAtCursor(tile, standIn);
    else return this.changed(t("hint-no-letter", { letter }));
    this.changed();
  }

  /** @param {Square} square @param {Direction} direction */
  #advanceFrom(square, direction) {
    const next = step(square, direction);
    this.cursor = { ...(isOn(this.state.board, next) ? next : square), direction };
  }

  /** Takes back the tile that was laid last, and puts the cursor there. */
  erase() {
    const tile = this.hand.laidTiles().at(-1);
    if (!tile?.laid) return;
    this.cursor = {
      row: tile.laid.row,
      col: tile.laid.col,
      direction: this.cursor?.direction ?? "across",
    };
    this.hand.takeBack([tile]);
  }

  takeAllBack() {
    this.hand.takeBack();
    this.cursor = null;
  }
}
