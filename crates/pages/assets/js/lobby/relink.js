// Replacing the link of a seat or of the host, when a device is lost.
import { confirmed } from "../lib/confirm.js";
import { ask, byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { LinkCard } from "./link-card.js";

/** @import {Access} from "../lib/access.js" */
/** @import {State} from "../lib/types.js" */

const card = new LinkCard(byId("new-link-dialog"));

/** @param {Access} access @param {string} route @param {{title: string, warning: string, text: string}} texts */
async function relink(access, route, { title, warning, text }) {
  if (!(await confirmed({ title, text: warning, yes: t("seat-link-confirm") }))) return;
  showText("new-link-dialog-title", title);
  showText("new-link-text", text);
  ask("new-link-dialog");
  await card.show(() => access.call("host", route, { body: {} }));
}

/** @param {Access} access @param {State} state @param {number} seat */
export function relinkSeat(access, { players }, seat) {
  const { name } = players[seat];
  return relink(access, `/seats/${seat}/link`, {
    title: t("seat-link-title"),
    warning: t("seat-link-warning", { name }),
    text: t("seat-link-text", { name }),
  });
}

/** For the owner: any other host would void the token in use. @param {Access} access */
export function relinkHost(access) {
  return relink(access, "/host", {
    title: t("host-link"),
    warning: t("host-link-warning"),
    text: t("host-link-text"),
  });
}
