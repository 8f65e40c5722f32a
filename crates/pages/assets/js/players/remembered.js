// A player's page for whoever remembers them, and may rename, recolour or delete them.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { ask, byId, showText } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { ownKey } from "../lib/key.js";
import { t } from "../lib/messages.js";
import { attempt, explain } from "../lib/refusal.js";
import { renameInSetup } from "../setup/last.js";
import { showProfile } from "./profile.js";

/** @import {RememberedView} from "#api" */

const dialog = byId("edit-dialog", HTMLDialogElement);
const name = byId("new-name", HTMLInputElement);
const colours = [...byId("colours").querySelectorAll("input")];

/** @type {RememberedView} */
let player;

const named = () => ({ id: location.hash.slice(1), token: ownKey });

async function show() {
  const { id } = named();
  if (!id) return location.replace(address("players"));
  const page = await api.player(named()).catch((error) => {
    byId("profile").hidden = true;
    throw error;
  });
  if (id !== named().id) return;
  player = page.player;
  showProfile(page, { linksOpponents: true });
}

function edit() {
  name.value = player.name;
  colours[player.colour].checked = true;
  showText("edit-trouble", null);
  ask("edit-dialog");
}

async function save() {
  const body = { name: name.value, colour: colours.findIndex(({ checked }) => checked) };
  const saved = await api.editPlayer({ ...named(), body });
  renameInSetup(player.name, saved.name);
  dialog.close();
  attempt(show());
}

async function remove() {
  dialog.close();
  const [title, text] = [t("player-delete-title"), t("player-delete-text", { name: player.name })];
  if (!(await confirmed({ title, text, yes: t("player-delete") }))) return;
  await api.deletePlayer(named());
  renameInSetup(player.name, "");
  location.replace(address("players"));
}

byId("edit").addEventListener("click", edit);
byId("delete").addEventListener("click", () => attempt(remove()));
dialog.addEventListener("submit", (event) => {
  if (event.submitter !== byId("save")) return;
  // The dialog stays until the name is taken, so that a refusal loses nothing.
  event.preventDefault();
  save().catch((error) => showText("edit-trouble", explain(error)));
});
addEventListener("hashchange", () => {
  for (const open of document.querySelectorAll("dialog")) open.close();
  attempt(show().then(() => scrollTo(0, 0)));
});
// Also fires when the Back button restores the page.
addEventListener("pageshow", () => attempt(show()));
