// Everything that the table page knows: the server's state, and what the player has done since.
import { obstacleLine } from "../board/verdict.js";
import { newDraft, next } from "../draft/draft.js";
import { placements } from "../draft/rack.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";

/** @import {GameView, Rules, TurnKind} from "#api" */
/** @import {Input} from "#draft" */
/** @import {Access, Role} from "../lib/access.js" */

/** The turns after which a player's tiles go back to the rack. @type {TurnKind[]} */
const UNPLAYED = ["misplay", "pass", "exchange"];

/** Sends `state` when the server's state arrives, and `change` after anything at all. */
export class Table extends EventTarget {
  /** A complaint about the last thing tried, shown until the next one. */
  complaint = "";
  /** Whether the hint was asked for since the last input, and so speaks over the tiles laid. */
  isHintAsked = false;
  /** The moment at which the cover was last lifted. It is not saved, so a reload covers again. */
  uncoveredAt = "";

  /** @param {{rules: Rules, state: GameView, access: Access, role: Role}} game */
  constructor({ rules, state, access, role }) {
    super();
    this.rules = rules;
    this.state = state;
    this.access = access;
    this.role = role;
    this.drafts = state.players.map((_, seat) =>
      newDraft(rules, "laying", state.board, recall(this.#memoryKey(seat), [])),
    );
    /** The seat whose rack is in front. */
    this.seat = this.#seatInFront(state);
  }

  get draft() {
    return this.drafts[this.seat];
  }

  /** The tiles on the board that this player is trying. */
  get laid() {
    return this.canLay ? placements(this.draft) : [];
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

  get caller() {
    return this.access.as(this.role);
  }

  /** @param {GameView} state */
  receive(state) {
    if (state.version < this.state.version) return;
    const isNewTurn =
      state.turns.length !== this.state.turns.length ||
      state.asides.length !== this.state.asides.length;
    const front = this.#seatInFront(state);
    if (isNewTurn || !state.own_seats.includes(this.seat)) {
      if (this.seat !== front || this.isOwnTurn) this.#apply({ type: "rest" }, this.seat);
      [this.seat, this.complaint, this.isHintAsked] = [front, "", false];
    }
    const { asker, declined_by: objector = null } = state.poll ?? {};
    if (this.poll && objector !== null && objector !== asker)
      this.complaint = t("poll-declined", { name: state.players[objector].name });
    const { board } = state;
    for (const [seat, { rack }] of state.players.entries()) {
      if (rack !== null) this.#apply({ type: "deal", board, rack }, seat);
      else this.drafts[seat] = { ...this.drafts[seat], board };
    }
    for (const { kind, seat } of state.turns.slice(this.state.turns.length))
      if (UNPLAYED.includes(kind)) this.#apply({ type: "recall" }, seat);
    this.state = state;
    this.dispatchEvent(new Event("state"));
    this.changed(this.complaint);
  }

  /** @param {Input} input */
  input(input, seat = this.seat) {
    this.#apply(input, seat);
    this.isHintAsked = false;
    this.changed(obstacleLine(this.drafts[seat]));
  }

  changed(complaint = "") {
    this.complaint = complaint;
    for (const [seat, { rack }] of this.drafts.entries()) {
      if (this.state.finished) remember(this.#memoryKey(seat), null);
      else if (this.state.own_seats.includes(seat) || this.state.players[seat].bot)
        remember(this.#memoryKey(seat), rack);
    }
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Input} input @param {number} seat */
  #apply(input, seat) {
    this.drafts[seat] = next(this.drafts[seat], input);
  }

  /** @param {GameView} state */
  #seatInFront({ own_seats, to_move }) {
    return own_seats.includes(to_move) ? to_move : (own_seats[0] ?? to_move);
  }

  /** @param {number} seat */
  #memoryKey(seat) {
    return `hand:${this.state.id}:${seat}`;
  }
}
