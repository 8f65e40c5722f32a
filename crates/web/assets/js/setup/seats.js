// Who plays.
import { byId, closest, fill } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";

const seats = byId("players");
const [least, most] = [Number(seats.dataset.least), Number(seats.dataset.most)];

const nameFields = () => [...seats.querySelectorAll("input")];
const names = () => nameFields().map((field) => field.value);
const save = () => remember("setup:names", names());

export const players = () => names().map((name) => ({ name }));
/** Nobody has to count heads: the seats still free at the start are removed. */
export const freeSeats = () => Array.from({ length: most }, () => ({}));

/** @param {string[]} typed */
function showSeats(typed) {
  const rows = typed.map((name, seat) => {
    const row = document.importNode(byId("player-row", HTMLTemplateElement).content, true);
    const [field, remove] = [row.querySelector("input"), row.querySelector("button")];
    if (!field || !remove) return null;
    const number = seat + 1;
    Object.assign(field, { value: name, placeholder: t("player-numbered", { number }) });
    field.setAttribute("aria-label", t("setup-name", { number }));
    Object.assign(remove, { value: seat, hidden: typed.length <= least });
    remove.setAttribute("aria-label", t("setup-remove-player", { number }));
    return row;
  });
  fill(seats, ...rows);
  byId("add-player").hidden = typed.length >= most;
  save();
}

export function setUpSeats() {
  byId("add-player").addEventListener("click", () => {
    showSeats([...names(), ""]);
    nameFields().at(-1)?.focus();
  });
  seats.addEventListener("click", (event) => {
    const remove = closest(event.target, ".remove");
    if (!(remove instanceof HTMLButtonElement)) return;
    showSeats(names().filter((_, seat) => seat !== Number(remove.value)));
    byId("add-player").focus();
  });
  seats.addEventListener("input", save);
  showSeats(recall("setup:names", ["", ""]));
}
