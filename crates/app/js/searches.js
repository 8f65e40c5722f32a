// Hands jobs, one at a time, to a second worker, which is started on first need.

/** A stopped worker loses its word graphs, so an unwanted search gets this long to end by itself. */
const GRACE_MS = 1500;

/** @typedef {{text: string, found: Promise<string>, settle: (found: string | Promise<never>) => void}} Job */

export class SearchQueue {
  /** The first is under way. @type {Job[]} */
  #jobs = [];
  /** @type {Worker | undefined} */
  #worker;
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {string} text */
  search(text) {
    /** @type {Job["settle"]} */
    let settle = () => {};
    /** @type {Promise<string>} */
    const found = new Promise((resolve) => {
      settle = resolve;
    });
    if (this.#jobs.push({ text, found, settle }) === 1) this.#begin();
    return found;
  }

  /** @param {Promise<string>} found */
  abandon(found) {
    const place = this.#jobs.findIndex((job) => job.found === found);
    if (place > 0) this.#jobs.splice(place, 1);
    if (place === 0) setTimeout(() => this.#jobs[0]?.found === found && this.#stop(), GRACE_MS);
  }

  #begin() {
    if (this.#jobs.length === 0) return;
    if (!this.#worker) {
      this.#worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => (data === null ? this.#stop() : this.#end(data));
      this.#worker.onerror = () => this.#stop();
    }
    this.#worker.postMessage({ module: this.#module, job: this.#jobs[0].text });
  }

  /** @param {string | Promise<never>} found */
  #end(found) {
    this.#jobs.shift()?.settle(found);
    this.#begin();
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    if (this.#jobs.length > 0) this.#end(Promise.reject(new Error("the search was stopped")));
  }
}
