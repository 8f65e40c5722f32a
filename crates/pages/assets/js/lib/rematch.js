// The next game with the same company: asking for it, and being called to it.
import { api } from "./api.js";
import { byId, showText } from "./dom.js";
import { address } from "./home.js";
import { t } from "./messages.js";
import { explain } from "./refusal.js";
import { showSending } from "./sending.js";
import { newestGame } from "./series.js";

/** @import {GameView} from "#api" */
/** @import {Access, Role} from "./access.js" */

/** Sends `call` when someone else has begun a rematch that waits for this player. */
export class Rematch extends EventTarget {
  /** @type {string | null} */
  #known = null;
  #isLeaving = false;

  /** @param {Access} access @param {Role} role @param {string} statusId where a failure is told */
  constructor(access, role, statusId) {
    super();
    this.access = access;
    this.role = role;
    this.statusId = statusId;
    for (const button of [byId("rematch"), byId("rematch-go")])
      button.addEventListener("click", () => showSending(this.go(), button));
    byId("rematch-later").addEventListener("click", () => (byId("rematch-call").hidden = true));
  }

  /** @param {GameView} state */
  show({ finished, rematch, devices, own_seats }) {
    const label = rematch ? "rematch-join" : this.role !== "guest" && "rematch-ask";
    showText("rematch", finished && label ? t(label) : null);
    if (!rematch || rematch === this.#known) return;
    this.#known = rematch;
    showText(this.statusId, null);
    if (devices && own_seats.length > 0) this.#call(rematch);
  }

  async go() {
    const caller = this.access.as(this.role);
    this.#isLeaving = true;
    try {
      // Asked for even if it is known, in case it has been deleted since.
      const watched = this.role === "guest" && this.#known;
      const first =
        watched || (await api.rematch({ ...caller, query: { pause_when_away: true } })).id;
      const id = (await newestGame({ ...caller, id: first }))?.id ?? first;
      this.access.carryTo(id);
      location.assign(address("table", { id }));
    } catch (error) {
      showText(this.statusId, explain(error));
    }
    this.#isLeaving = false;
  }

  /** @param {string} id */
  async #call(id) {
    if (this.#isLeaving) return;
    const next = await newestGame({ ...this.access.as(this.role), id });
    if (!next || next.finished) return;
    byId("rematch-call").hidden = false;
    showText("rematch-call-text", t("rematch-call"));
    this.dispatchEvent(new Event("call"));
  }
}
