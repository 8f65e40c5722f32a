// A class's heading, and its first tab: the two links, copying and deleting.
import { inTurn } from "../hangman/player.js";
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { ask, byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { LinkCard } from "../lobby/link-card.js";
import { forgetKey, keyTo, linkedClasses } from "./keys.js";

/** @import {ClassView} from "#api" */

const pupilsCard = new LinkCard(byId("pupils-link"));
const privateCard = new LinkCard(byId("private-dialog"));
let shown = "";

/** @param {ClassView} view @param {string} current */
export function showHeading({ id, list }, current) {
  shown = id;
  showText("class-title", list.title || t("class-untitled"));
  showText("class-length", t("class-length", { count: list.entries.length }));
  for (const link of byId("tabs").querySelectorAll("a")) {
    const { tab } = link.dataset;
    link.href = tab === "link" ? `#${id}` : `#${id}/${tab}`;
    link.ariaCurrent = tab === current ? "page" : null;
  }
  byId("copy-list", HTMLAnchorElement).href = `#${id}/copy`;
  byId("forget").hidden = !linkedClasses()[id];
}

/** @param {ClassView} view */
export function showLink({ id }) {
  return pupilsCard.show(() => api.hangmanClass(keyTo(id)));
}

function leave() {
  forgetKey(shown);
  location.hash = "";
}

byId("show-private").addEventListener("click", () => {
  ask("private-dialog");
  privateCard.show(() => api.privateLink(keyTo(shown)));
});
byId("forget").addEventListener("click", leave);
byId("delete").addEventListener("click", async () => {
  const [id, title] = [shown, t("class-delete")];
  if (!(await confirmed({ title, text: t("class-delete-text"), yes: t("class-delete-yes") })))
    return;
  inTurn(() => api.deleteClass(keyTo(id)).then(leave));
});
