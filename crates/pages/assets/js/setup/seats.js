// Who plays: people, and bots.
import { byId, closest, fill } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { botKind, botManner, newBot, USUAL_RATING } from "./bots.js";
import { isNamed, lastSeats, rememberSeats } from "./last.js";

/** @import {Seat} from "./last.js" */

const seats = byId("players");
const [least, most] = [Number(seats.dataset.least), Number(seats.dataset.most)];
/** @type {Seat} */
const PERSON = { name: "", bot: null };

let onChange = () => {};

const sliderIn = (/** @type {ParentNode} */ row) =>
  /** @type {HTMLInputElement} */ (row.querySelector(".bot-rating"));

/** @returns {Seat[]} */
export const chosen = () =>
  [...seats.children].map((row) => ({
    name: row.querySelector("input")?.value ?? "",
    bot: botKind(row.querySelector("select")?.value),
    rating: sliderIn(row).valueAsNumber,
  }));

export const players = () => chosen().map((seat) => newBot(seat) ?? { name: seat.name });

/** Nobody has to count heads: the seats still free at the start are removed. */
export function freeSeats() {
  const listed = chosen();
  return Array.from({ length: most }, (_, seat) => newBot(listed[seat] ?? PERSON) ?? {});
}

/** @param {Seat} seat */
const isBlank = ({ name, bot }) => !bot && !name.trim();

/** @param {string} name */
const seatOf = (name) => chosen().findIndex((seat) => !seat.bot && isNamed(seat.name, name));

export const isSeated = (/** @type {string} */ name) => seatOf(name) >= 0;

export const hasRoom = () => chosen().length < most || chosen().some(isBlank);

/** A bot takes the last blank seat, unless that would leave no person. Or else a new one. */
function botsSeat() {
  const listed = chosen();
  const blank = listed.map(isBlank).lastIndexOf(true);
  return blank >= 0 && listed.filter(({ bot }) => !bot).length > 1 ? blank : listed.length;
}

/** @param {number} place @param {Seat} seat */
function put(place, seat) {
  const listed = chosen();
  listed[place] = seat;
  showSeats(listed);
}

/** @param {string} name */
export function toggleSeated(name) {
  const [listed, own] = [chosen(), seatOf(name)];
  const blank = listed.findIndex(isBlank);
  if (own < 0) put(blank < 0 ? listed.length : blank, { name, bot: null });
  else if (listed.length > least) showSeats(listed.filter((_, seat) => seat !== own));
  else put(own, PERSON);
}

function settle() {
  for (const [place, seat] of chosen().entries()) {
    const row = seats.children[place];
    row.classList.toggle("bot", seat.bot !== null);
    row.querySelector(".bot-manner")?.replaceChildren(botManner(seat));
    sliderIn(row).hidden = seat.bot !== "rated";
  }
  byId("add-player").hidden = chosen().length >= most;
  byId("add-bot").hidden = botsSeat() >= most;
  rememberSeats(chosen());
  onChange();
}

/** @param {Seat[]} listed */
function showSeats(listed) {
  const rows = listed.map(({ name, bot, rating }, seat) => {
    const row = document.importNode(byId("player-row", HTMLTemplateElement).content, true);
    const [field, kind] = [row.querySelector("input"), row.querySelector("select")];
    const remove = row.querySelector("button");
    if (!field || !kind || !remove) return null;
    const number = seat + 1;
    Object.assign(field, { value: name, placeholder: t("player-numbered", { number }) });
    field.setAttribute("aria-label", t("setup-name", { number }));
    kind.value = String(bot ?? "");
    sliderIn(row).valueAsNumber = rating ?? USUAL_RATING;
    kind.setAttribute("aria-label", t("bot-seat", { number }));
    Object.assign(remove, { value: seat, hidden: listed.length <= least });
    remove.setAttribute("aria-label", t("setup-remove-player", { number }));
    return row;
  });
  fill(seats, ...rows);
  settle();
}

/** Also when the page comes back: a player may have been renamed meanwhile. */
export const showLastSeats = () => showSeats(lastSeats() ?? [PERSON, PERSON]);

/** @param {() => void} changed */
export function setUpSeats(changed) {
  onChange = changed;
  byId("add-bot").addEventListener("click", () => {
    const seat = botsSeat();
    put(seat, { name: "", bot: recall("setup:bot", 1) });
    seats.children[seat].querySelector("select")?.focus();
  });
  byId("add-player").addEventListener("click", () => {
    showSeats([...chosen(), PERSON]);
    const row = seats.lastElementChild;
    const field = row?.querySelector("input");
    (field?.offsetParent ? field : row?.querySelector("select"))?.focus();
  });
  seats.addEventListener("click", (event) => {
    const remove = closest(event.target, ".remove");
    if (!(remove instanceof HTMLButtonElement)) return;
    showSeats(chosen().filter((_, seat) => seat !== Number(remove.value)));
    byId("add-player").focus();
  });
  seats.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.value)
      remember("setup:bot", botKind(target.value));
    settle();
  });
  showLastSeats();
}
