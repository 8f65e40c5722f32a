// The main menu: games to continue, and quitting.
import { call, explain } from "./lib/api.js";
import { ask, byId, element, fill } from "./lib/dom.js";
import { knownTokens } from "./lib/memory.js";
import { language, t } from "./lib/messages.js";

/** @import {Listing} from "./lib/types.js" */

const isOwner = document.querySelector("[data-owner]") !== null;
const when = new Intl.DateTimeFormat(language, {
  day: "numeric",
  month: "long",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {Listing} game */
function gameLink(game) {
  const scores = game.players.map(({ name, score }) => `${name}\u00a0${score}`).join(" · ");
  const facts = `${when.format(game.updated_ms)} · ${t("turns", { count: game.turns })}`;
  const link = element(
    "a",
    { class: "card", href: `/games/${game.id}` },
    element("b", {}, scores),
    element("span", { class: "hint" }, facts),
  );
  return element("li", {}, link);
}

async function showUnfinished() {
  /** @type {Listing[]} */
  const games = await (isOwner
    ? call("/api/games")
    : call("/api/my-games", { body: { tokens: knownTokens() } }));
  const unfinished = games.filter((game) => !game.finished);
  fill(byId("unfinished-games"), ...unfinished.map(gameLink));
  byId("unfinished").hidden = unfinished.length === 0;
}

async function quit() {
  if (!(await ask("quit-dialog"))) return;
  await call("/api/quit", { method: "POST" });
  for (const useless of document.querySelectorAll("#choices, #unfinished, #language, .footnote"))
    useless.remove();
  byId("status").classList.add("calm");
  byId("status").textContent = t("quit-done");
}

/** @param {unknown} error */
function complain(error) {
  byId("status").textContent = explain(error);
}

if (isOwner) byId("quit").addEventListener("click", () => quit().catch(complain));
// Also fires when the Back button restores the page.
addEventListener("pageshow", () => showUnfinished().catch(complain));
