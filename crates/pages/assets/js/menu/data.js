// The owner's dialog: saving a backup, restoring one, and getting back what that replaced.
import { api } from "../lib/api.js";
import { saveBackup } from "../lib/backup.js";
import { confirmed } from "../lib/confirm.js";
import { moment } from "../lib/dates.js";
import { ask, byId, element, fill, showText } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { blame, listenToPicker } from "../lib/picker.js";
import { explain } from "../lib/refusal.js";

/** @import {ReplacedData} from "#api" */

const FRAGMENT = "#data";

let isBusy = false;
let onRestored = async () => {};

/** @param {string | null} trouble */
function complain(trouble) {
  byId("data-news").textContent = "";
  showText("data-trouble", trouble);
}

/**
 * Runs one job at a time, and says how it goes.
 * @param {string} during @param {() => Promise<unknown>} job @param {string} after
 */
async function run(during, job, after) {
  if (isBusy) return;
  isBusy = true;
  complain(null);
  byId("data-news").textContent = t(during);
  try {
    await job();
    byId("data-news").textContent = t(after);
  } catch (error) {
    complain(explain(error));
  } finally {
    isBusy = false;
  }
}

/** @param {() => Promise<unknown>} replace */
function restore(replace) {
  const job = () => replace().then(() => Promise.all([showReplaced(), onRestored()]));
  return run("data-restoring", job, "data-restored");
}

/** @param {File} file */
async function restoreFile(file) {
  const [title, text] = [t("data-restore-title"), t("data-restore-text", { name: file.name })];
  if (await confirmed({ title, text, yes: t("data-restore-yes") }))
    await restore(() => api.restore({ body: file }).catch(blame(file)));
}

/** @param {ReplacedData} replaced */
async function getBack({ id, replaced_ms }) {
  const text = t("data-back-text", { when: moment(replaced_ms) });
  if (!(await confirmed({ title: t("data-back-title"), text, yes: t("data-back") }))) return;
  await restore(async () => api.restore({ body: await api.replacedBackup({ id: `${id}` }) }));
  byId("restore").focus();
}

/** @param {ReplacedData} replaced */
function row(replaced) {
  const id = `replaced-${replaced.id}`;
  const games = t("data-replaced-games", { count: replaced.games });
  const attributes = { class: "button", type: "button", "aria-describedby": id };
  const button = element("button", attributes, t("data-back"));
  button.addEventListener("click", () => getBack(replaced));
  const about = [moment(replaced.replaced_ms), element("span", { class: "hint" }, games)];
  return element("li", {}, element("div", { id }, ...about), button);
}

async function showReplaced() {
  const all = await api.replaced({});
  fill(byId("replaced-list"), ...all.map(row));
  byId("replaced").hidden = all.length === 0;
}

async function open() {
  if (!isBusy) complain(null);
  showReplaced().catch((error) => complain(explain(error)));
  await ask("data-dialog");
  // Or a link to it would not open it a second time.
  if (location.hash === FRAGMENT)
    history.replaceState(null, "", location.pathname + location.search);
}

/** @param {() => Promise<void>} restored shows the new data on the rest of the page */
export function setUpData(restored) {
  onRestored = restored;
  byId("open-data").addEventListener("click", open);
  byId("save-backup").addEventListener("click", () => run("data-saving", saveBackup, "data-saved"));
  listenToPicker("restore", "backup-file", restoreFile, complain);
  const openIfNamed = () => location.hash === FRAGMENT && open();
  addEventListener("hashchange", openIfNamed);
  openIfNamed();
}
