// The setup form. Each part remembers what was chosen, so that the next game starts quicker.
import { Access } from "../lib/access.js";
import { call, explain } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { pointsLimit, setUpLimit, suggestLimit } from "./limit.js";
import { mode, setUpMode } from "./mode.js";
import { chosenRules, setUpRules } from "./rules.js";
import { freeSeats, players, setUpSeats } from "./seats.js";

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
    body: {
      ...rules,
      ...mode(),
      players: mode().devices ? freeSeats() : players(),
      points_limit: pointsLimit(),
    },
  });
  new Access(made.id).keep({ host: made.token });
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

setUpMode();
setUpSeats();
setUpLimit();
setUpRules(showProspect);
