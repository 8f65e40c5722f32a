// The tokens that this browser holds for one game. A host who also plays holds two.
import { api } from "./api.js";
import { isOwner } from "./home.js";
import { knownTokens, recall, remember, rememberToken } from "./memory.js";
import { Refusal } from "./refusal.js";

/** @typedef {"seat" | "host" | "guest"} Role */
/** @typedef {Partial<Record<Role | "code" | "key", string>>} Held `code` is the invitation, and `key` names a request for a seat that is not answered yet. */

/** Whether the server no longer takes the token that was sent. @param {unknown} error */
export function isVoid(error) {
  return error instanceof Refusal && (error.code === "wrong_token" || error.code === "no_token");
}

export class Access {
  /** @param {string} game */
  constructor(game) {
    this.game = game;
    /** @type {Held} */
    this.held = recall(`access:${game}`, { host: knownTokens()[game] });
  }

  get isHost() {
    return isOwner || Boolean(this.held.host);
  }

  /** The strongest role that this browser can play in. @returns {Role} */
  get role() {
    return this.held.seat ? "seat" : this.isHost ? "host" : "guest";
  }

  /** The game and the token, for a call made in `role`. @param {Role} role */
  as(role) {
    return { id: this.game, token: role === "host" && isOwner ? undefined : this.held[role] };
  }

  /** @param {Held} change an undefined value forgets */
  keep(change) {
    const key = `access:${this.game}`;
    // Another tab may have taken a seat meanwhile.
    this.held = { ...this.held, ...recall(key, {}), ...change };
    remember(key, this.held);
    const listed = this.held.seat ?? this.held.host ?? this.held.guest;
    if (listed) rememberToken(this.game, listed);
  }

  /** The same tokens open a rematch. @param {string} game */
  carryTo(game) {
    const next = new Access(game);
    next.keep({ ...this.held, ...recall(`access:${game}`, {}) });
    return next;
  }

  /**
   * Takes a token from the address, unless it is void: an old link must not replace a good token.
   * @returns {Promise<boolean>} whether there was a void one
   */
  async adoptLink() {
    const link = new URLSearchParams(location.hash.slice(1));
    const token = link.get("token") ?? link.get("host");
    if (token === null) return false;
    const isBad =
      !/^[!-~]+$/.test(token) ||
      isVoid(
        await api.game({ id: this.game, token }).catch((/** @type {unknown} */ error) => error),
      );
    if (!isBad) this.keep({ [link.has("token") ? "seat" : "host"]: token });
    history.replaceState(null, "", location.pathname + location.search);
    return isBad;
  }
}
