// The rules page: those of one game, or of the rule set that was picked.
import { explain, request } from "./lib/api.js";
import { byId, showText } from "./lib/dom.js";
import { address, gameId } from "./lib/home.js";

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

const query = new URLSearchParams();
const preset = gameId ? undefined : pick();
if (preset) query.set("preset", preset);
if (gameId) {
  query.set("game", gameId);
  document.querySelector(".back")?.setAttribute("href", address("table", gameId));
}
try {
  byId("rules-text").innerHTML = await (await request(`/api/rules-text?${query}`)).text();
} catch (error) {
  showText("status", explain(error));
}
