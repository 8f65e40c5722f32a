// Getting the site onto the device.
import { workersFolder } from "../lib/home.js";
import { language } from "../lib/messages.js";

/** @import {Downloads} from "#workers" */

/** There is none over plain HTTP, and in some private windows. */
const container = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** What Firefox and Chromium throw where the player has forbidden storage. */
const REFUSALS = ["SecurityError", "NotSupportedError"];

const loaderAddress = () => new URL(`${workersFolder}/loader.js`, location.href).href;

/** @returns {Promise<Downloads>} */
export const downloads = () => import(loaderAddress());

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
 * Has it fetch again whatever the cache has lost and drop what is outdated. Says whether all is there.
 * @param {ServiceWorker} worker @returns {Promise<boolean>}
 */
function complete(worker) {
  return new Promise((resolve) => {
    /** @param {ServiceWorker | null} serving */
    function ask(serving) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      serving?.postMessage({ scripts: [import.meta.url, loaderAddress()] }, [port2]);
    }
    ask(worker);
    // An update may replace it before it has answered.
    container?.addEventListener("controllerchange", () => ask(container.controller), {
      once: true,
    });
  });
}
