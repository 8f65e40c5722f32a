// The rematch, from a game's replay or review.
import { api, followGame } from "../lib/api.js";
import { explain } from "../lib/refusal.js";
import { Rematch } from "../lib/rematch.js";

/** @import {GameView} from "#api" */
/** @import {Access} from "../lib/access.js" */

const GLANCE_MS = 4000;

/** @param {Access} access @param {GameView} state */
export function followRematch(access, state) {
  const rematch = new Rematch(access, access.role, "status");
  const caller = access.as(access.role);
  /** @param {GameView} news */
  const onData = (news) => rematch.show(news);
  const listen = () => followGame(caller, { onData, onLost() {}, onRefused() {} });
  if (!state.devices) return onData(state);
  if (state.finished) return listen();
  // An open stream would run the clock of a game that the player is not looking at.
  const glancing = setInterval(() => api.game(caller).then(listenOnceOver, explain), GLANCE_MS);
  /** @param {GameView} news */
  function listenOnceOver({ finished }) {
    if (!finished) return;
    clearInterval(glancing);
    listen();
  }
}
