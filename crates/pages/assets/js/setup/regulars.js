// The remembered players, each a button that seats them or lets them go.
import { api } from "../lib/api.js";
import { byId, element, refill } from "../lib/dom.js";
import { ownKey } from "../lib/key.js";
import { explain } from "../lib/refusal.js";
import { hasRoom, isSeated, toggleSeated } from "./seats.js";

/** @import {RememberedView} from "#api" */

/** Those who played last. Anyone else is typed. */
const MAX_OFFERED = 8;

/** @type {RememberedView[]} */
let regulars = [];

/** @param {RememberedView} player */
function offer({ id, name, colour }) {
  const button = element(
    "button",
    {
      type: "button",
      class: "button",
      title: name,
      disabled: !isSeated(name) && !hasRoom(),
      "aria-pressed": String(isSeated(name)),
      "data-colour": colour,
      "data-key": id,
    },
    element("span", { class: "player-dot" }),
    element("span", {}, name),
  );
  button.addEventListener("click", () => toggleSeated(name));
  return button;
}

export const showRegulars = () => refill(byId("regulars"), ...regulars.map(offer));

export async function loadRegulars() {
  try {
    regulars = (await api.players({ token: ownKey })).players.slice(0, MAX_OFFERED);
    showRegulars();
  } catch (error) {
    // Names can still be typed, and the rest of the form says what is wrong.
    explain(error);
  }
}
