// The note that says what is being downloaded, when that takes long enough to notice.
import { element } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { setBusy } from "./lull.js";

const UNNOTICED_MS = 500;

/** @type {Map<string, {what: string, share?: number}>} */
const underWay = new Map();
const label = element("span", { id: "loading-text" });
const bar = element("progress", { "aria-labelledby": label.id });
const note = element("div", { id: "loading", class: "card", role: "status" }, label, bar);
/** @type {number | undefined} */
let timer;

/** @param {string} name @param {"game" | "words" | "meanings"} what @param {number} [share] done */
export function showProgress(name, what, share) {
  underWay.set(name, { what, share });
  // An open dialog would cover anything outside it.
  const place = () => (document.querySelector("dialog[open]") ?? document.body).append(note);
  timer ??= setTimeout(place, UNNOTICED_MS);
  draw();
}

/** @param {string} [name] With none, all have ended. */
export function endProgress(name) {
  if (name) underWay.delete(name);
  else underWay.clear();
  draw();
}

function draw() {
  const [first] = underWay.values();
  setBusy(Boolean(first));
  if (!first) {
    clearTimeout(timer);
    timer = undefined;
    return note.remove();
  }
  const text = t("app-loading", { what: first.what });
  if (label.textContent !== text) label.textContent = text;
  if (first.share) bar.value = first.share;
  else bar.removeAttribute("value");
}
