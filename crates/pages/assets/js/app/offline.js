// Getting the site onto the device, and keeping it up to date.
import { workersFolder } from "../lib/home.js";
import { language } from "../lib/messages.js";

/** @import {Downloads} from "#workers" */

/** There is none over plain HTTP, and in some private windows. */
const container = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** What Firefox and Chromium throw where the player has forbidden storage. */
const REFUSALS = ["SecurityError", "NotSupportedError"];

/** @returns {Promise<Downloads>} */
export const downloads = () => import(new URL(`${workersFolder}/loader.js`, location.href).href);

/** @typedef {"games" | "failed" | "impossible"} Readiness */
/** @type {Promise<Readiness> | undefined} */
let preparing;

/** Keeps what both games need in this page's language. After a failure, it tries again. */
export function prepare() {
  preparing ??= keepGames().catch((error) => {
    if (REFUSALS.includes(error.name)) return "impossible";
    preparing = undefined;
    return "failed";
  });
  return preparing;
}

/** @returns {Promise<Readiness>} */
async function keepGames() {
  if (!container) return "impossible";
  const earlier = await container.getRegistration();
  const { missingData, download } = await downloads();
  const needed = async () =>
    (await missingData()).filter((file) => file.language === language && !file.isMeanings);
  for (const file of await needed()) await download(file, () => {});

  const isOurs = earlier?.active && earlier.scope === new URL(".", location.href).href;
  const registration = isOurs ? earlier : await container.register("service-worker.js");
  const serving = registration.active ?? (await activated(registration));
  if (!(await complete(serving)) || (await needed()).length > 0) throw new Error("not all is kept");
  return "games";
}

/** @param {ServiceWorkerRegistration} registration @returns {Promise<ServiceWorker>} */
function activated({ installing, waiting }) {
  const worker = installing ?? waiting;
  return new Promise((resolve, reject) => {
    if (!worker) reject(new Error("no service worker"));
    worker?.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve(worker);
      if (worker.state === "redundant") reject(new Error("the service worker was not installed"));
    });
  });
}

/**
 * Has it fetch again whatever the cache has lost, and says whether all is there.
 * @param {ServiceWorker} worker @returns {Promise<boolean>}
 */
function complete(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("complete", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Switches to a release that is wholly downloaded, if one waits and no other window is open. */
export async function takeUpdate() {
  const registration = await container?.getRegistration().catch(() => undefined);
  registration?.waiting?.postMessage("take-over");
}

// The files of this page's release are gone. Only a page that has just opened can meet this.
if (container?.controller) container.addEventListener("controllerchange", () => location.reload());
