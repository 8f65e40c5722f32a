// "Play again": a new game with the last setup, in one tap.
import { byId, showText } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { inTab } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { botTitle } from "../setup/bots.js";
import { forgetSetup, lastSetup, startGame } from "../setup/last.js";

/** @import {NewGame} from "#api" */

/** Refusals of the setup itself, such as for a word list that is gone. Any other may pass. */
const LASTING_STATUSES = [400, 403, 404, 413, 422];

const again = byId("again", HTMLButtonElement);

/** @param {NewGame} setup */
function company({ devices, players }) {
  if (devices) return t("games-on-devices");
  const names = players.map(
    (player, seat) =>
      botTitle(player) || player.name?.trim() || t("player-numbered", { number: seat + 1 }),
  );
  return names.join(" · ");
}

async function playAgain() {
  const setup = lastSetup();
  if (!setup) return location.assign(address("setup"));
  again.disabled = true;
  await startGame(setup).catch((error) => {
    again.disabled = false;
    const cause = explain(error);
    if (!LASTING_STATUSES.includes(error.status)) return showText("status", cause);
    forgetSetup();
    inTab.remember("setup:refused", cause);
    location.assign(address("setup"));
  });
}

/** @returns {boolean} whether there is a setup to repeat */
export function offerAgain() {
  const setup = lastSetup();
  again.hidden = !setup;
  again.disabled = false;
  if (setup) again.title = company(setup);
  showText("again-company", again.title);
  return Boolean(setup);
}

export const listenToAgain = () => again.addEventListener("click", playAgain);
