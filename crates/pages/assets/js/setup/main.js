// The setup form. Each part remembers what was chosen, so that the next game starts quicker.
import { Access } from "../lib/access.js";
import { api } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { pointsLimit, setUpLimit, suggestLimit } from "./limit.js";
import { mode, setUpMode } from "./mode.js";
import { chosenRules, setUpRules } from "./rules.js";
import { againstBot, freeSeats, players, setUpSeats } from "./seats.js";
import { allowsHints, setUpSolo, soloLevel } from "./solo.js";

/** @import {NewPlayer, Prospect} from "#api" */

const starters = ["start", "start-solo"].map((id) => byId(id, HTMLButtonElement));

/** @param {Prospect | null} prospect */
function showProspect(prospect) {
  showText("status", null);
  showText(
    "word-list",
    prospect && t("setup-word-count", { name: prospect.words.name, count: prospect.word_count }),
  );
  showText(
    "word-notes",
    prospect && [prospect.words.warning, ...prospect.notes].filter(Boolean).join("\n"),
  );
  if (prospect) suggestLimit(Boolean(prospect.rules.switches.endless_bag));
}

/** @param {boolean} isBusy */
function showBusy(isBusy) {
  for (const button of starters) button.disabled = isBusy;
}

/** @param {{devices: boolean, players: NewPlayer[]}} company */
async function create(company) {
  const rules = await chosenRules();
  const made = await api.createGame({
    body: {
      ...rules,
      ...mode(),
      ...company,
      hints: allowsHints(),
      points_limit: pointsLimit(),
      pause_when_away: true,
    },
  });
  new Access(made.id).keep({ host: made.token });
  location.assign(address("table", made));
}

/** @param {string} text */
function complain(text) {
  showBusy(false);
  showText("status", text);
  byId("status").scrollIntoView({ block: "nearest" });
}

/** @param {{devices: boolean, players: NewPlayer[]}} company */
function start(company) {
  if (company.players.every(({ bot }) => bot)) return complain(t("bot-needs-person"));
  showBusy(true);
  create(company).catch((error) => complain(explain(error)));
}

const form = byId("setup", HTMLFormElement);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { devices } = mode();
  start({ devices, players: devices ? freeSeats() : players() });
});
byId("start-solo").addEventListener("click", () => {
  if (form.reportValidity()) start({ devices: false, players: againstBot(soloLevel()) });
});
addEventListener("pageshow", () => showBusy(false));

setUpSolo();
setUpMode();
setUpSeats();
setUpLimit();
setUpRules(showProspect);
