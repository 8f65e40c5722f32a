// A head start for one of the people at one screen. On several devices the seats have no names yet.
import { byId, element, fill } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { isOnDevices } from "./mode.js";
import { chosen } from "./seats.js";

const favoured = byId("favoured", HTMLSelectElement);
const points = byId("head-start-points", HTMLInputElement);
/** It goes by the name, so that it does not pass to whoever has that seat next time. */
const last = recall("setup:head-start", { name: "", points: points.value });

const isGiven = () => favoured.selectedIndex > 0 && !isOnDevices();

/** @param {import("#api").NewPlayer[]} players */
export const withHeadStart = (players) =>
  players.map((player, seat) =>
    isGiven() && favoured.value === String(seat)
      ? { ...player, head_start: points.valueAsNumber }
      : player,
  );

export const headStartTitle = () =>
  isGiven() &&
  t("setup-summary-head-start", { name: favoured.selectedOptions[0].text, points: points.value });

function settle() {
  byId("head-start").hidden = isOnDevices();
  points.hidden = !isGiven();
  points.disabled = !isGiven();
}

export function showFavoured() {
  const people = chosen().map(({ name, bot }, seat) => {
    const title = name.trim() || t("player-numbered", { number: seat + 1 });
    return !bot && element("option", { value: seat, selected: title === last.name }, title);
  });
  fill(favoured, element("option", { value: "" }, t("setup-head-start-none")), ...people);
  settle();
}

export function setUpHeadStart() {
  points.value = last.points;
  byId("setup").addEventListener("input", settle);
  byId("head-start").addEventListener("input", () => {
    last.name = favoured.selectedIndex > 0 ? favoured.selectedOptions[0].text : "";
    last.points = points.value;
    remember("setup:head-start", last);
  });
}
