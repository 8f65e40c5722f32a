// The dialog of a page that cannot go on, with the way out.
import { element } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { address, workersFolder } from "../lib/home.js";
import { t } from "../lib/messages.js";
import { takeOver } from "./tab-lock.js";

const ID = "halt";

/** @param {string} title @param {string} text @param {HTMLElement[]} buttons the main one first */
function show(title, text, ...buttons) {
  if (document.getElementById(ID)) return;
  buttons[0].classList.add("primary");
  const form = element(
    "form",
    {},
    element("h2", { id: `${ID}-title` }, t(title)),
    element("p", { id: `${ID}-text` }, t(text)),
    element("div", { class: "actions" }, ...buttons),
  );
  const labels = { "aria-labelledby": `${ID}-title`, "aria-describedby": `${ID}-text` };
  const dialog = element("dialog", { id: ID, role: "alertdialog", ...labels }, form);
  // Behind it is a dead page.
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", () => dialog.showModal());
  document.body.append(dialog);
  dialog.showModal();
}

/** @param {string} label @param {() => unknown} act */
function button(label, act) {
  const made = element("button", { type: "button", class: "button" }, t(label));
  made.addEventListener("click", act);
  return made;
}

/** @param {"elsewhere" | "taken"} how another tab came first, or has taken over */
export function showElsewhere(how) {
  show(`app-${how}-title`, "app-elsewhere", button("app-take-over", takeOver));
}

export function showBroken() {
  const reload = button("app-reload", () => location.reload());
  show("app-broken-title", "app-broken", reload, button("main-menu", goToMenu));
}

/** @param {"newer" | "damaged"} cause @param {Uint8Array} file */
export function showUnusable(cause, file) {
  const erase = button("app-erase", async () => {
    await (await import(new URL(`${workersFolder}/disk.js`, location.href).href)).eraseDisk();
    goToMenu();
  });
  erase.disabled = true;
  const save = button("app-save-file", () => {
    download(new Blob([file.slice()]), `slovoteka-${cause}.db`);
    erase.disabled = false;
  });
  // An update takes effect with the next page.
  const ways = cause === "newer" ? [button("app-try-again", goToMenu), save] : [save, erase];
  show("app-unusable-title", `app-${cause}`, ...ways);
}

function goToMenu() {
  location.assign(address("menu"));
}
