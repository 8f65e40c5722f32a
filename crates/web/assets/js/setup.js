// The setup form. It remembers what was typed, so that the next game starts quicker.
import { call, explain } from "./lib/api.js";
import { byId, closest, fill, showText } from "./lib/dom.js";
import { recall, remember, rememberToken } from "./lib/memory.js";
import { t } from "./lib/messages.js";

const seats = byId("players");
const limited = byId("limited", HTMLInputElement);
const limit = byId("limit", HTMLInputElement);
const start = byId("start", HTMLButtonElement);
const [least, most] = [Number(seats.dataset.least), Number(seats.dataset.most)];

const nameFields = () => [...seats.querySelectorAll("input")];
const names = () => nameFields().map((field) => field.value);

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
  settle();
}

function settle() {
  limit.disabled = !limited.checked;
  byId("limit-hint").textContent = t(limited.checked ? "setup-limit-on" : "setup-limit-off");
  remember("setup", { names: names(), limited: limited.checked, limit: limit.value });
}

async function showWordList() {
  const prospect = await call("/api/setup", { body: {} });
  showText(
    "word-list",
    t("setup-word-count", { name: prospect.words.name, count: prospect.word_count }),
  );
  showText("word-notes", [prospect.words.warning, ...prospect.notes].filter(Boolean).join("\n"));
}

async function create() {
  const players = names().map((name) => ({ name }));
  const made = await call("/api/games", {
    body: { players, points_limit: limited.checked ? limit.valueAsNumber : null },
  });
  rememberToken(made.id, made.token);
  location.assign(`/games/${made.id}`);
}

/** @param {unknown} error */
function complain(error) {
  start.disabled = false;
  byId("status").textContent = explain(error);
}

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
byId("setup").addEventListener("input", settle);
byId("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  start.disabled = true;
  create().catch(complain);
});
addEventListener("pageshow", () => (start.disabled = false));

const last = recall("setup", { names: ["", ""], limited: true, limit: limit.value });
limited.checked = last.limited;
limit.value = last.limit;
showSeats(last.names);
showWordList().catch(complain);
