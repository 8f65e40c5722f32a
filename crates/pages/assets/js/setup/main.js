// The setup form. Each part remembers what was chosen, so that the next game starts quicker.
import { byId, showText } from "../lib/dom.js";
import { inTab } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { isBot } from "./bots.js";
import { clock, setUpClock } from "./clock.js";
import { isForFamily, setUpFamily } from "./family.js";
import { setUpHeadStart, showFavoured, withHeadStart } from "./head-start.js";
import { allowsHints, setUpHints, suggestHints } from "./hints.js";
import { startGame } from "./last.js";
import { pointsLimit, setUpLimit, suggestLimit } from "./limit.js";
import { showRefusal, showUnlessNewer } from "./meanwhile.js";
import { isOnDevices, setUpMode } from "./mode.js";
import { setUpOptions, sumUp, unfold } from "./options.js";
import { loadRegulars, showRegulars } from "./regulars.js";
import { chosenRules, setUpRules } from "./rules.js";
import { freeSeats, players, setUpSeats, showLastSeats } from "./seats.js";

/** @import {Prospect} from "#api" */

const starter = byId("start", HTMLButtonElement);

/** @param {Prospect | null} prospect */
function showProspect(prospect) {
  showUnlessNewer("status", null);
  showText(
    "word-list",
    prospect && t("setup-word-count", { name: prospect.words.name, count: prospect.word_count }),
  );
  showText(
    "word-notes",
    prospect && [prospect.words.warning, ...prospect.notes].filter(Boolean).join("\n"),
  );
  if (prospect) {
    suggestLimit(Boolean(prospect.rules.switches.endless_bag));
    suggestHints(Boolean(prospect.rules.switches.strict));
  } else unfold();
  sumUp();
}

/** @param {string} text */
function complain(text) {
  starter.disabled = false;
  showRefusal("status", text);
  byId("status").scrollIntoView({ block: "nearest" });
}

async function start() {
  const devices = isOnDevices();
  const company = devices ? freeSeats() : withHeadStart(players());
  if (company.every(isBot)) return complain(t("bot-needs-person"));
  starter.disabled = true;
  await startGame({
    ...(await chosenRules()),
    ...clock(),
    devices,
    players: company,
    hints: allowsHints(),
    family: isForFamily(),
    points_limit: pointsLimit(),
  });
}

/** Says why the menu's "Play again" led here. */
function showRefusedRepeat() {
  const cause = inTab.recall("setup:refused", "");
  inTab.remember("setup:refused", null);
  showText("not-again", cause && t("setup-not-again", { cause }));
}

byId("setup").addEventListener("submit", (event) => {
  event.preventDefault();
  start().catch((error) => complain(explain(error)));
});
addEventListener("pageshow", ({ persisted }) => {
  starter.disabled = false;
  if (persisted) showLastSeats();
  showRefusedRepeat();
  loadRegulars();
});

setUpClock();
setUpHints();
setUpFamily();
setUpMode();
setUpHeadStart();
setUpSeats(() => {
  showRefusal("status", null);
  showRegulars();
  showFavoured();
  sumUp();
});
setUpLimit();
setUpRules(showProspect);
setUpOptions();
