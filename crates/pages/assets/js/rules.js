// The rules page: those of one game, or of the rule set that was picked.
import { api } from "./lib/api.js";
import { byId } from "./lib/dom.js";
import { address, gameId } from "./lib/home.js";
import { attempt } from "./lib/refusal.js";

/** Marks the picked rule set, and gives its name. */
function pick() {
  const links = [...byId("presets").querySelectorAll("a")];
  const first = links.find((link) => "default" in link.dataset)?.dataset.preset;
  const preset = new URLSearchParams(location.search).get("preset") ?? first;
  const shown = links.find((link) => link.dataset.preset === preset);
  shown?.classList.add("primary");
  shown?.setAttribute("aria-current", "page");
  byId("presets").hidden = false;
  return preset;
}

const query = gameId ? { game: gameId } : { preset: pick() || undefined };
if (gameId) document.querySelector(".back")?.setAttribute("href", address("table", { id: gameId }));
attempt(api.rulesText({ query }).then((markup) => (byId("rules-text").innerHTML = markup)));
