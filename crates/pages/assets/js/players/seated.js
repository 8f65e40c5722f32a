// One's own page, which a seat's token opens.
import { Access } from "../lib/access.js";
import { api } from "../lib/api.js";
import { address, gameId } from "../lib/home.js";
import { attempt } from "../lib/refusal.js";
import { showProfile } from "./profile.js";

const id = gameId ?? "";

async function show() {
  showProfile(await api.seatedPlayer(new Access(id).as("seat")), { linksOpponents: false });
}

document.querySelector("a.back")?.setAttribute("href", address("table", { id }));
// Also fires when the Back button restores the page.
addEventListener("pageshow", () => attempt(show()));
