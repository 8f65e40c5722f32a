// The seats and the invitation: all there is before the deal, and a page of the menu after it.
import { api } from "../lib/api.js";
import { confirmed } from "../lib/confirm.js";
import { byId, showText } from "../lib/dom.js";
import { address, isApp, isWatchLink } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { showSending } from "../lib/sending.js";
import { LinkCard } from "./link-card.js";
import { relinkHost } from "./relink.js";
import { showSeats } from "./seats.js";
import { listenToSitForm } from "./sit.js";

/** @import {GameView} from "#api" */
/** @import {Access} from "../lib/access.js" */

const LEAST_PLAYERS = 2;
/** With no guest for this long, the advice on networks unfolds. */
const PATIENCE_MS = 45_000;
const RECHECK_MS = 4000;

/** @param {Promise<unknown>} work @param {Element} [button] that waits for it */
async function report(work, button) {
  const shown = button ? showSending(work, button) : work;
  showText("lobby-status", null);
  await shown.catch((error) => showText("lobby-status", explain(error)));
}

export class Lobby {
  #isOpened = false;
  #isInviting = false;
  #card = new LinkCard(byId("invitation"));

  /** @param {Access} access @param {GameView} state */
  constructor(access, state) {
    this.access = access;
    this.state = state;
    listenToSitForm(access);
    byId("deal").addEventListener("click", () =>
      report(api.start(access.as("host")), byId("deal")),
    );
    byId("to-table").addEventListener("click", () => this.toggle(false));
    byId("renew").addEventListener("click", async () => {
      const [title, text] = [t("invite-renew"), t("invite-renew-text")];
      if (await confirmed({ title, text, yes: title })) this.#invite(true);
    });
    byId("relink-host").hidden = !access.isOwner;
    byId("relink-host").addEventListener("click", () => relinkHost(access));
    setTimeout(() => {
      const { players, own_seats } = this.state;
      if (players.every(({ free, bot }, seat) => free || bot || own_seats.includes(seat)))
        this.#card.openHelp();
    }, PATIENCE_MS);
  }

  /** The machine's addresses may have changed, so the next state asks for them again. */
  expireLinks() {
    this.#isInviting = false;
  }

  /** Shows the lobby in place of a game that has begun, or the game again. @param {boolean} isOpened */
  toggle(isOpened) {
    this.#isOpened = isOpened;
    this.expireLinks();
    this.receive(this.state);
    byId(isOpened ? "lobby" : "more").focus();
  }

  /** @param {GameView} state */
  receive(state) {
    // What could not be sent may have arrived after all.
    if (state.version > this.state.version) showText("lobby-status", null);
    this.state = state;
    const { started, finished, devices, players } = state;
    const { isHost, held } = this.access;
    const isShown = !started || this.#isOpened;
    byId("lobby").hidden = !isShown || isApp;
    byId("table").hidden = isShown;
    // Such a game can reach the app only in a backup.
    if (isApp) byId("elsewhere").hidden = !devices || finished;
    if (!isShown || isApp) return;

    showSeats(this.access, state, report);
    const seated = players.filter(({ free }) => !free);
    const isReady = seated.length >= LEAST_PLAYERS && seated.some(({ bot }) => !bot);
    const hasRoom = !finished && players.some(({ free, resigned }) => free && !resigned);
    byId("sit").hidden = !hasRoom || Boolean(held.seat) || isWatchLink;
    byId("to-table").hidden = !started;
    byId("deal").hidden = started || !isHost;
    byId("deal", HTMLButtonElement).disabled = !isReady;
    const lack = seated.length < LEAST_PLAYERS ? "lobby-too-few" : "bot-needs-person";
    const hint = !isHost ? "lobby-wait" : isReady ? "lobby-ready" : lack;
    showText("lobby-hint", started ? null : t(hint));
    showText("invite-text", t(devices && hasRoom ? "invite-players" : "invite-watchers"));
    byId("invitation").hidden = byId("host-extras").hidden = !isHost;
    if (isWatchLink && held.guest) this.#showToRoom();
    else if (isHost && !this.#isInviting) this.#invite(false);
  }

  /** A TV shows the invitation to the room, and takes no seat itself. */
  async #showToRoom() {
    document.documentElement.classList.add("watching");
    byId("invitation").hidden = false;
    byId("sit").hidden = byId("host-extras").hidden = true;
    if (this.#isInviting) return;
    this.#isInviting = true;
    this.#isInviting = await this.#card.show(async () => {
      const invitation = await api.ownInvitation(this.access.as("guest"));
      // No state tells when the owner allows the local network.
      if (!invitation.reachable) setTimeout(() => this.#askAgain(), RECHECK_MS);
      return invitation;
    });
  }

  #askAgain() {
    this.expireLinks();
    this.receive(this.state);
  }

  /** @param {boolean} renew */
  async #invite(renew) {
    let body = { renew };
    this.#isInviting = true;
    // After a failure the next state asks again.
    this.#isInviting = await this.#card.show(async () => {
      const invitation = await api.invite({ ...this.access.as("host"), body });
      body = { renew: false };
      byId("open-tv", HTMLAnchorElement).href = address("join", {
        watch: true,
        fragment: invitation.code,
      });
      return invitation;
    });
  }
}
