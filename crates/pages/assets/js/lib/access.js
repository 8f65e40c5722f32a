// The tokens that this browser holds for one game. A host who also plays holds two.
import { api } from "./api.js";
import { isOwner, isWatchLink } from "./home.js";
import { knownTokens, recall, remember, rememberToken } from "./memory.js";
import { Refusal } from "./refusal.js";

/** @typedef {"seat" | "host" | "guest"} Role */
/** @typedef {Partial<Record<Role | "code" | "key", string>>} Held `code` is the invitation, and `key` names a request for a seat that is not answered yet. */

/** Whether the server no longer takes the token that was sent. @param {unknown} error */
export function isVoid(error) {
  return error instanceof Refusal && (error.code === "wrong_token" || error.code === "no_token");
}

/** Sent by a watching page that has no invitation, since without a token the owner's cookie would count. */
const NO_INVITATION = "none";

/** On a page that was opened only to watch it is a guest's, whatever else the browser holds. */
export class Access {
  /** @param {string} game */
  constructor(game) {
    this.game = game;
    /** @type {Held} */
    this.held = recall(`access:${game}`, { host: knownTokens()[game] });
  }

  get isOwner() {
    return isOwner && !isWatchLink;
  }

  get isHost() {
    return this.isOwner || (Boolean(this.held.host) && !isWatchLink);
  }

  /** The strongest role that this browser can play in. @returns {Role} */
  get role() {
    if (isWatchLink) return "guest";
    return this.held.seat ? "seat" : this.isHost ? "host" : "guest";
  }

  /** The game and the token, for a call made in `role`. @param {Role} role */
  as(role) {
    if (isWatchLink) return { id: this.game, token: this.held.guest ?? NO_INVITATION };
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

  /** Forgets a void token, unless another tab has replaced it. @param {Role} role */
  forget(role) {
    const voided = this.held[role];
    this.keep({});
    if (this.held[role] === voided) this.keep({ [role]: undefined });
  }

  /** The same tokens open a rematch. @param {string} game @param {Held} newer than any kept for it */
  carryTo(game, newer = {}) {
    const next = new Access(game);
    next.keep({ ...this.held, ...recall(`access:${game}`, {}), ...newer });
    return next;
  }

  /**
   * Takes a token from the address, unless it is void: an old link must not replace a good token.
   * @returns {Promise<{role: Role, token: string} | "void" | null>}
   */
  async adoptLink() {
    const link = new URLSearchParams(location.hash.slice(1));
    const token = link.get("token") ?? link.get("host");
    if (token === null) return null;
    const isBad =
      !/^[!-~]+$/.test(token) ||
      isVoid(
        await api.game({ id: this.game, token }).catch((/** @type {unknown} */ error) => error),
      );
    const role = link.has("token") ? "seat" : "host";
    if (!isBad) this.keep({ [role]: token });
    history.replaceState(null, "", location.pathname + location.search);
    return isBad ? "void" : { role, token };
  }
}
