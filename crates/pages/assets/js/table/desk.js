// Everything that the table page knows: the server's state, and what the player has done since.
import { BLANK, blankLetter } from "../board/pieces.js";
import { isOn, sameSquare, step, symbolAt } from "../board/squares.js";
import { t } from "../lib/messages.js";
import { Hand } from "./hand.js";
import { ransom, settleStars } from "./stars.js";

/** @import {Access, Role} from "../lib/access.js" */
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
  /** The moment at which the cover was last lifted. It is not saved, so a reload covers again. */
  uncoveredAt = "";

  /** @param {{rules: Rules, state: State, access: Access, role: Role}} game */
  constructor({ rules, state, access, role }) {
    super();
    this.rules = rules;
    this.state = state;
    this.access = access;
    this.role = role;
    this.hands = state.players.map((_, seat) => new Hand(state.id, seat));
    /** The seat whose rack is in front. */
    this.seat = this.#seatInFront(state);
  }

  get hand() {
    return this.hands[this.seat];
  }

  /** Changes whenever the turn may have changed hands. */
  get moment() {
    return `${this.state.turns.length}:${this.state.asides.length}`;
  }

  /** The question that waits for answers. */
  get poll() {
    const { poll, finished } = this.state;
    return poll && poll.declined_by === null && !finished ? poll : null;
  }

  get owesVote() {
    return Boolean(this.poll?.awaited.some((seat) => this.state.own_seats.includes(seat)));
  }

  get isWatching() {
    return this.state.own_seats.length === 0;
  }

  /** Whether this browser acts for someone who is still in the game. */
  get isPlaying() {
    const { finished, own_seats, players } = this.state;
    return !finished && own_seats.some((seat) => !players[seat].resigned);
  }

  /** Whether a private rack at a shared screen still waits for its player. */
  get isCovered() {
    const { finished, own_seats } = this.state;
    const isShared = own_seats.length > 1 && !this.rules.switches.open_racks;
    return isShared && !finished && this.uncoveredAt !== this.moment;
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
    const isHeld = own_seats.includes(seat) && players[seat].rack !== null;
    return isHeld && !players[seat].resigned && !finished && !this.isCovered && !this.poll;
  }

  /** @param {string} route @param {unknown} [body] */
  call(route, body) {
    return this.access.call(this.role, route, { body });
  }

  /** @param {State} state */
  receive(state) {
    if (state.version < this.state.version) return;
    const isNewTurn =
      state.turns.length !== this.state.turns.length ||
      state.asides.length !== this.state.asides.length;
    const front = this.#seatInFront(state);
    if (isNewTurn || !state.own_seats.includes(this.seat)) {
      if (this.seat !== front || this.isOwnTurn) this.cursor = null;
      this.seat = front;
      this.complaint = "";
    }
    for (const { kind, seat } of state.turns.slice(this.state.turns.length)) {
      if (kind === "misplay") this.hands[seat].takeBack();
    }
    const { asker, declined_by: objector = null } = state.poll ?? {};
    if (this.poll && objector !== null && objector !== asker)
      this.complaint = t("poll-declined", { name: state.players[objector].name });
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
