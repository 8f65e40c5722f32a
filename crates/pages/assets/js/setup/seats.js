// Who plays: people, and bots.
import { byId, closest, fill } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";

/** @typedef {{name: string, bot: number | null}} Seat */

const seats = byId("players");
const [least, most] = [Number(seats.dataset.least), Number(seats.dataset.most)];
/** @type {Seat} */
const PERSON = { name: "", bot: null };

/** @returns {Seat[]} */
const chosen = () =>
  [...seats.children].map((row) => ({
    name: row.querySelector("input")?.value ?? "",
    bot: Number(row.querySelector("select")?.value) || null,
  }));

export const players = () => chosen().map(({ name, bot }) => (bot ? { bot } : { name }));

/** Nobody has to count heads: the seats still free at the start are removed. */
export function freeSeats() {
  const listed = chosen();
  return Array.from({ length: most }, (_, seat) => ({ bot: listed[seat]?.bot }));
}

export const againstBot = (/** @type {number} */ bot) => [
  { name: chosen().find((seat) => !seat.bot)?.name },
  { bot },
];

function settle() {
  for (const [seat, { bot }] of chosen().entries()) {
    const row = seats.children[seat];
    row.classList.toggle("bot", bot !== null);
    row.querySelector(".bot-summary")?.replaceChildren(bot ? t("bot-summary", { level: bot }) : "");
  }
  remember("setup:seats", chosen());
}

/** @param {Seat[]} listed */
function showSeats(listed) {
  const rows = listed.map(({ name, bot }, seat) => {
    const row = document.importNode(byId("player-row", HTMLTemplateElement).content, true);
    const [field, kind] = [row.querySelector("input"), row.querySelector("select")];
    const remove = row.querySelector("button");
    if (!field || !kind || !remove) return null;
    const number = seat + 1;
    Object.assign(field, { value: name, placeholder: t("player-numbered", { number }) });
    field.setAttribute("aria-label", t("setup-name", { number }));
    kind.value = String(bot ?? "");
    kind.setAttribute("aria-label", t("bot-seat", { number }));
    Object.assign(remove, { value: seat, hidden: listed.length <= least });
    remove.setAttribute("aria-label", t("setup-remove-player", { number }));
    return row;
  });
  fill(seats, ...rows);
  byId("add-player").hidden = listed.length >= most;
  settle();
}

export function setUpSeats() {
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
  seats.addEventListener("input", settle);
  showSeats(recall("setup:seats", [PERSON, PERSON]));
}
