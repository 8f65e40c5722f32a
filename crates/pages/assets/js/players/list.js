// The list of remembered players.
import { api } from "../lib/api.js";
import { byId, element, fill } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { ownKey } from "../lib/key.js";
import { attempt } from "../lib/refusal.js";
import { portrait } from "./portrait.js";

/** @param {import("#api").RememberedView} player */
function row(player) {
  const { id, name } = player;
  const attributes = { class: "card", href: address("player", { fragment: id }), title: name };
  return element("li", {}, element("a", attributes, portrait(player), element("b", {}, name)));
}

async function show() {
  const { players } = await api.players({ token: ownKey });
  fill(byId("people"), ...players.map(row));
  byId("no-people").hidden = players.length > 0;
}

// Also fires when the Back button restores the page.
addEventListener("pageshow", () => attempt(show()));
