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
const UNPLAYED = ["misplay", "pass", "exchange", "timeout"];

/** Changes whenever the turn may have changed hands. @param {GameView} state */
export const momentOf = ({ turns, asides }) => `${turns.length}:${asides.length}`;

/** Sends `state` when the server's state arrives, and `change` after anything at all. */
export class Table extends EventTarget {
  /** A complaint about the last thing tried, shown until the next one or until the game moves. */
  complaint = "";
  /** News that the state will not keep telling. It lasts as long, but hides no verdict. */
  notice = "";
  /** The versions that a change is on its way for, and whether it is a turn. @type {Map<number, boolean>} */
  sending = new Map();
  /** How many states have arrived. */
  #heard = 0;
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

  get moment() {
    return momentOf(this.state);
  }

  /** The stream may show what came of a change before its answer does. */
  get isSending() {
    return this.sending.has(this.state.version);
  }

  get isSendingTurn() {
    return Boolean(this.sending.get(this.state.version));
  }

  /** Whether the game takes a break, during which the board is covered. */
  get isResting() {
    return this.state.waiting === "paused" || this.state.waiting === "gathering";
  }

  /** Whether nobody can take a turn. */
  get isStopped() {
    return this.isResting || this.state.waiting === "full";
  }

  get isHost() {
    return this.access.isHost && this.role !== "guest";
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
    const isOpen = !finished && !this.isStopped && !this.isCovered && !this.poll;
    return isHeld && !players[seat].resigned && isOpen;
  }

  get caller() {
    return this.access.as(this.role);
  }

  /**
   * Some of a state changes without a new version, so an answer yields to whatever came while it
   * was on its way.
   * @param {Promise<GameView | null>} answer
   */
  async receiveAnswer(answer) {
    const heard = this.#heard;
    const state = await answer;
    if (state && (state.version > this.state.version || heard === this.#heard)) this.receive(state);
  }

  /** @param {GameView} state */
  receive(state) {
    if (state.version < this.state.version) return;
    this.#heard++;
    if (state.version > this.state.version || state.waiting !== this.state.waiting)
      [this.complaint, this.notice] = ["", ""];
    // After a break someone else may be holding the screen.
    if (state.waiting === "paused") this.uncoveredAt = "";
    const isNewTurn = momentOf(state) !== this.moment;
    const front = this.#seatInFront(state);
    if (isNewTurn || !state.own_seats.includes(this.seat)) {
      if (this.seat !== front || this.isOwnTurn) this.#apply({ type: "rest" }, this.seat);
      [this.seat, this.complaint, this.isHintAsked] = [front, "", false];
    }
    const { asker, declined_by: objector = null } = state.poll ?? {};
    if (this.poll && objector !== null && objector !== asker)
      this.notice = t("poll-declined", { name: state.players[objector].name });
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
    [this.isHintAsked, this.notice] = [false, ""];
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
