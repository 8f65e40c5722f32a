// The form that takes a free seat.
import { api } from "../lib/api.js";
import { byId, showText } from "../lib/dom.js";
import { address } from "../lib/home.js";
import { recall, remember } from "../lib/memory.js";
import { explain, Refusal } from "../lib/refusal.js";
import { showSending } from "../lib/sending.js";

/** @import {Access} from "../lib/access.js" */

/** `crypto.randomUUID` is missing on a home network's plain HTTP. */
function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Access} access @param {string} name */
async function sit(access, name) {
  // Kept until an answer comes, so that asking again, even after a reload, gets the same seat.
  access.keep({ key: access.held.key ?? randomKey() });
  const body = { name, key: access.held.key };
  const { token } = await api.sit({ ...access.as(access.isHost ? "host" : "guest"), body });
  access.keep({ seat: token, key: undefined });
  remember("name", name);
  // The token goes along for a browser that stores nothing.
  location.replace(address("table", { id: access.game, fragment: `token=${token}` }));
}

/** @param {Access} access */
export function listenToSitForm(access) {
  const name = byId("own-name", HTMLInputElement);
  name.value = recall("name", "");
  let isSending = false;
  byId("sit").addEventListener("submit", (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    showText("sit-status", null);
    showSending(sit(access, name.value), event.submitter ?? undefined).catch((error) => {
      isSending = false;
      if (error instanceof Refusal && error.code === "no_free_seat")
        access.keep({ key: undefined });
      showText("sit-status", explain(error));
    });
  });
}
