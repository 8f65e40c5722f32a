// The worker that searches. The page starts and stops it for the one that answers, since Firefox
// may never return from starting a worker inside a worker.
import { workersFolder } from "../lib/home.js";

/** @import {SearchStart} from "#workers" */

/** @type {Worker | undefined} */
let worker;

/** @param {SearchStart} start @param {() => void} onFailure */
export function startSearches(start, onFailure) {
  worker = new Worker(`${workersFolder}/search-worker.js`, { type: "module" });
  worker.onerror = onFailure;
  worker.postMessage(start, [start.port]);
}

export function stopSearches() {
  worker?.terminate();
  worker = undefined;
}
