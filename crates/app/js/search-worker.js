// The worker that searches. It answers each job with its finding, or with null if it has failed.
import init, { Searches } from "./core.js";
import { loader } from "./loader.js";

/** @type {Searches | undefined} */
let searches;

self.onmessage = async ({ data: { module, job } }) => {
  await init({ module_or_path: module });
  // The other worker has fetched the same files first, and shown the progress.
  searches ??= new Searches(loader(() => {}));
  postMessage(await searches.search(job));
};

// A panic surfaces here, and leaves the module unusable.
self.onunhandledrejection = () => postMessage(null);
