// The main menu: games to continue, and quitting.
import { factLine, listGames, scoreLine } from "../games/listing.js";
import { api } from "../lib/api.js";
import { ask, byId, element, fill } from "../lib/dom.js";
import { address, isOwner } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { setUpData } from "./data.js";

/** @import {ListedGame} from "#api" */

/** The rest are on the page of all games. */
const MAX_SHOWN = 3;

/** @param {ListedGame} game */
function gameLink(game) {
  const link = element(
    "a",
    { class: "card", href: address("table", game) },
    element("b", {}, scoreLine(game)),
    element("span", { class: "hint" }, factLine(game)),
  );
  return element("li", {}, link);
}

async function showUnfinished() {
  const { games } = await listGames(false);
  fill(byId("unfinished-games"), ...games.slice(0, MAX_SHOWN).map(gameLink));
  byId("unfinished").hidden = games.length === 0;
}

async function quit() {
  if (!(await ask("quit-dialog"))) return;
  await api.quit({});
  for (const useless of document.querySelectorAll("#choices, #unfinished, #language, .footnotes"))
    useless.remove();
  byId("status").classList.add("calm");
  byId("status").textContent = t("quit-done");
}

/** @param {unknown} error */
function complain(error) {
  byId("status").textContent = explain(error);
}

if (isOwner) setUpData(showUnfinished);
document.getElementById("quit")?.addEventListener("click", () => quit().catch(complain));
// Also fires when the Back button restores the page.
addEventListener("pageshow", () => showUnfinished().catch(complain));
