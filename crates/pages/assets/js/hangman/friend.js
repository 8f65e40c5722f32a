// The form in which a friend sets a word.
import { api } from "../lib/api.js";
import { ask, byId } from "../lib/dom.js";
import { ownKey } from "../lib/key.js";
import { LinkCard } from "../lobby/link-card.js";
import { hideRound } from "./play.js";
import { inTurn } from "./player.js";

const field = byId("friend-word", HTMLInputElement);
const shown = byId("friend-shown", HTMLInputElement);
const linkCard = new LinkCard(byId("link-dialog"));

/** Shows the form, masked, in place of any round. */
export function askFriend() {
  hideRound();
  shown.checked = false;
  field.classList.add("masked");
  byId("friend").hidden = false;
  field.focus();
}

/** @param {string} word */
async function offerLink(word) {
  const { id } = await api.createList({ token: ownKey, body: { words: [word] } });
  ask("link-dialog");
  await linkCard.show(() => api.list({ id, token: ownKey }));
}

/** @param {(word: string) => Promise<void>} playHere */
export function listenToFriend(playHere) {
  shown.addEventListener("change", () => {
    field.classList.toggle("masked", !shown.checked);
    field.focus();
  });
  byId("friend").addEventListener("submit", (event) => {
    event.preventDefault();
    inTurn(async () => {
      if (!field.value) return;
      field.focus();
      // A refused word that cannot be seen is typed anew.
      if (!shown.checked) field.select();
      await (event.submitter?.id === "friend-link" ? offerLink : playHere)(field.value);
      field.value = "";
    });
  });
}
