// The worker that searches. It answers each job with its finding, or with null if it has failed.
import init, { Searches } from "./core.js";
import { loader } from "./loader.js";

/** @import {SearchStart} from "#workers" */

self.onmessage = async (/** @type {MessageEvent<SearchStart>} */ { data: { module, port } }) => {
  // A panic surfaces here, and leaves the module unusable.
  self.onunhandledrejection = () => port.postMessage(null);
  await init({ module_or_path: module });
  // The other worker has fetched the same files first, and shown the progress.
  const searches = new Searches(loader(() => {}));
  port.onmessage = async ({ data: job }) => port.postMessage(await searches.search(job));
};
