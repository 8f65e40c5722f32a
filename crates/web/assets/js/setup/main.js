// The setup form. Each part remembers what was chosen, so that the next game starts quicker.
import { call, explain } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { rememberToken } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { pointsLimit, setUpLimit, suggestLimit } from "./limit.js";
import { chosenRules, setUpRules } from "./rules.js";
import { players, setUpSeats } from "./seats.js";

/** @import {Prospect} from "../lib/types.js" */

const start = byId("start", HTMLButtonElement);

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

async function create() {
  const rules = await chosenRules();
  const made = await call("/api/games", {
    body: { ...rules, players: players(), points_limit: pointsLimit() },
  });
  rememberToken(made.id, made.token);
  location.assign(`/games/${made.id}`);
}

byId("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  start.disabled = true;
  create().catch((error) => {
    start.disabled = false;
    showText("status", explain(error));
  });
});
addEventListener("pageshow", () => (start.disabled = false));

setUpSeats();
setUpLimit();
setUpRules(showProspect);
