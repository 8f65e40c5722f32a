// The menu's part in the app: installing, keeping everything offline, and how safe the games are.
import { byId, element, showText } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/messages.js";
import { lull } from "./lull.js";
import { downloads, prepare } from "./offline.js";
import { askToPersist, hasStored, isAppleTab, storageOutlook } from "./persistence.js";

/** @import {DataFile} from "#workers" */

const REMINDER_MS = 30 * 24 * 60 * 60 * 1000;

const keep = byId("keep-everything", HTMLButtonElement);
const bar = byId("offline-progress", HTMLProgressElement);

/** @param {DataFile[]} files */
const sizeOf = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);

const missingData = async () => (await downloads()).missingData();

/** @param {boolean} wantedAll whether the player has just asked for everything */
async function showOffline(wantedAll) {
  const readiness = await prepare();
  const missing = await missingData().catch(() => undefined);
  if (!bar.hidden) return;
  const outcome = missing?.length === 0 ? "everything" : wantedAll ? "failed" : "games";
  const state = readiness === "games" ? outcome : readiness;
  showText("offline-state", t(`offline-${state}`));
  const megabytes = Math.ceil(sizeOf(missing ?? []) / 1e5) / 10;
  const label = megabytes > 0 ? t("offline-keep", { megabytes }) : t("app-try-again");
  showText(keep.id, state === "everything" || state === "impossible" ? null : label);
}

async function downloadEverything() {
  const [{ download }, missing] = await Promise.all([downloads(), missingData()]);
  let done = 0;
  for (const file of missing) {
    await download(file, ({ loaded }) => {
      bar.value = (done + loaded) / sizeOf(missing);
    });
    done += file.bytes;
  }
}

async function keepEverything() {
  [keep.hidden, bar.hidden, bar.value] = [true, false, 0];
  showText("offline-state", t("offline-keeping"));
  askToPersist().then(showStorage);
  // What is still missing afterwards tells of a failure.
  await downloadEverything().catch(() => {});
  await prepare();
  bar.hidden = true;
  await showOffline(true);
}

async function showStorage() {
  showText("storage-state", t(`storage-${await storageOutlook()}`));
}

/** Once there are games to lose, and then a month after it was last heeded. */
async function remindOfBackup() {
  const outlook = await storageOutlook();
  const isDue = hasStored() && Date.now() - recall("backup-reminded", 0) > REMINDER_MS;
  if (outlook === "lasting" || !isDue) return;
  const actions = element(
    "div",
    { class: "actions" },
    element("a", { class: "button", href: "#data" }, t("app-backup")),
    element("button", { class: "button quiet", type: "button" }, t("storage-understood")),
  );
  const text = element("p", { class: "hint" }, t(`storage-${outlook}`));
  const note = element("div", { id: "backup-reminder", class: "app-note" }, text, actions);
  for (const action of actions.children)
    action.addEventListener("click", () => {
      remember("backup-reminded", Date.now());
      note.hidden = true;
    });
  document.querySelector("main")?.append(note);
}

function offerToInstall() {
  const button = byId("install");
  byId("install-on-ios").hidden = !(isAppleTab && navigator.maxTouchPoints > 0);
  addEventListener("beforeinstallprompt", (offer) => {
    // Or the browser would put a banner of its own over the menu.
    offer.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      /** @type {Event & {prompt(): void}} */ (offer).prompt();
    };
  });
  addEventListener("appinstalled", () => {
    button.hidden = true;
    askToPersist().then(showStorage);
  });
}

offerToInstall();
showStorage();
remindOfBackup();
keep.addEventListener("click", keepEverything);
lull.then(() => {
  showOffline(false);
  addEventListener("online", () => showOffline(false));
});
