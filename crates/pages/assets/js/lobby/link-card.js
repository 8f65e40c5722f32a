// A link as a QR code and as text, with what to do if phones cannot open it.
import { api } from "../lib/api.js";
import { element, fill } from "../lib/dom.js";
import { isApp, isOwner } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { explain } from "../lib/refusal.js";
import { showSending } from "../lib/sending.js";

/** @import {Link, Links} from "#api" */

/** The address that was picked by hand, which then suits every link. */
let preferredHost = "";

export class LinkCard {
  /** @type {Link[]} */
  #links = [];
  /** @type {(() => Promise<Links>) | null} */
  #source = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.addresses = /** @type {HTMLSelectElement} */ (this.#part("select"));
    this.addresses.addEventListener("input", () => {
      preferredHost = this.addresses.value;
      this.#draw();
    });
    this.#part(".copy").addEventListener("click", () => this.#copy());
    this.#part(".allow").addEventListener("click", () =>
      this.#report(async () => {
        await api.network({ body: { lan: true } });
        await this.#load();
      }),
    );
  }

  /** @param {() => Promise<Links>} source asked again once the network is allowed */
  show(source) {
    this.#source = source;
    for (const part of [".qr", ".too-long", ".link-row", ".closed"]) this.#reveal(part, false);
    return this.#report(() => this.#load());
  }

  openHelp() {
    this.#part(".help").toggleAttribute("open", true);
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {Element} */ (this.root.querySelector(selector));
  }

  /** @param {string} selector @param {boolean} isShown */
  #reveal(selector, isShown) {
    this.#part(selector).toggleAttribute("hidden", !isShown);
  }

  /** @param {() => Promise<void>} work @returns {Promise<boolean>} whether it went well */
  async #report(work) {
    const trouble = await showSending(work()).then(() => "", explain);
    this.#part(".status").textContent = trouble;
    return !trouble;
  }

  async #load() {
    if (!this.#source) return;
    const { reachable, links } = await this.#source();
    this.#links = links;
    const hosts = links.map(({ url }) => new URL(url).host);
    fill(
      this.addresses,
      ...hosts.map((host) => element("option", { selected: host === preferredHost }, host)),
    );
    this.#part(".closed p").textContent = t(isOwner ? "link-closed" : "link-closed-ask");
    this.#reveal(".closed", !reachable);
    this.#reveal(".allow", isOwner);
    const fits = links.every(({ qr }) => qr.size > 0);
    this.#reveal(".qr", reachable && fits);
    this.#reveal(".too-long", !fits);
    this.#reveal(".link-row", true);
    this.#reveal(".help", reachable && !isApp);
    this.#reveal(".addresses", links.length > 1);
    this.#draw();
  }

  #draw() {
    const { url, qr } = this.#links[this.addresses.selectedIndex];
    this.#part(".qr").setAttribute("viewBox", `0 0 ${qr.size} ${qr.size}`);
    this.#part(".qr path").setAttribute("d", qr.path);
    const [page, secret] = url.split("#");
    fill(this.#part(".url"), page, element("wbr"), `#${secret}`);
    this.#part(".copy").textContent = t("link-copy");
  }

  /** The clipboard's own API is missing on a home network's plain HTTP. */
  #copy() {
    getSelection()?.selectAllChildren(this.#part(".url"));
    if (document.execCommand("copy")) this.#part(".copy").textContent = t("link-copied");
  }
}
