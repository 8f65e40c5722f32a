// Replacing the link of a seat or of the host, when a device is lost.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { ask, byId, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { LinkCard } from "./link-card.js";

/** @import {GameView, Links} from "#api" */
/** @import {Access} from "../lib/access.js" */

const card = new LinkCard(byId("new-link-dialog"));

/** @param {() => Promise<Links>} renew @param {{title: string, warning: string, text: string}} texts */
async function relink(renew, { title, warning, text }) {
  if (!(await confirmed({ title, text: warning, yes: t("seat-link-confirm") }))) return;
  showText("new-link-dialog-title", title);
  showText("new-link-text", text);
  ask("new-link-dialog");
  await card.show(renew);
}

/** @param {Access} access @param {GameView} state @param {number} seat */
export function relinkSeat(access, { players }, seat) {
  const { name } = players[seat];
  return relink(() => api.relinkSeat({ ...access.as("host"), seat: String(seat) }), {
    title: t("seat-link-title"),
    warning: t("seat-link-warning", { name }),
    text: t("seat-link-text", { name }),
  });
}

/** For the owner: any other host would void the token in use. @param {Access} access */
export function relinkHost(access) {
  return relink(() => api.relinkHost(access.as("host")), {
    title: t("host-link"),
    warning: t("host-link-warning"),
    text: t("host-link-text"),
  });
}
