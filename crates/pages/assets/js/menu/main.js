// The main menu: games to continue, playing again, and quitting.
import { gameCard } from "../games/card.js";
import { gamesToContinue } from "../games/listing.js";
import { keepPlace } from "../games/place.js";
import { api } from "../lib/api.js";
import { ask, byId, fill } from "../lib/dom.js";
import { address, isOwner } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { listenToAgain, offerAgain } from "./again.js";
import { setUpData } from "./data.js";
import { showLessons } from "./lessons.js";

/** The rest are on the page of all games. */
const MAX_SHOWN = 3;

/** One thing stands out: a game to continue, or else the last one again, or else a new one. */
function lead() {
  const [canContinue, canRepeat] = [!byId("unfinished").hidden, offerAgain()];
  const isFirstGame = !canContinue && !canRepeat;
  byId("again").classList.toggle("primary", !canContinue);
  byId("new-game").classList.toggle("primary", isFirstGame);
  byId("new-game-title").textContent = t(isFirstGame ? "menu-play" : "new-game");
  byId("menu").classList.toggle("returning", !isFirstGame);
  if (isFirstGame) byId("menu").removeAttribute("aria-busy");
}

async function showUnfinished() {
  showLessons();
  lead();
  const games = await gamesToContinue(MAX_SHOWN).finally(() =>
    byId("menu").removeAttribute("aria-busy"),
  );
  fill(byId("unfinished-games"), ...games.map((game) => gameCard(game, address("table", game))));
  byId("unfinished").hidden = games.length === 0;
  lead();
}

async function quit() {
  if (!(await ask("quit-dialog"))) return;
  await api.quit({});
  for (const useless of document.querySelectorAll(
    "#choices, #lessons, #unfinished, #language, .footnotes",
  ))
    useless.remove();
  byId("status").classList.add("calm");
  byId("status").textContent = t("quit-done");
}

/** @param {unknown} error */
function complain(error) {
  byId("status").textContent = explain(error);
}

listenToAgain();
byId("all-games").addEventListener("click", () => keepPlace(null));
if (isOwner) setUpData(showUnfinished);
document.getElementById("quit")?.addEventListener("click", () => quit().catch(complain));
// Also fires when the Back button restores the page.
addEventListener("pageshow", () => showUnfinished().catch(complain));
