// Hands jobs, one at a time, to a second worker, which the page starts on first need.

/** @import {News} from "#workers" */

/** A stopped worker loses its word graphs, so an unwanted search gets this long to end by itself. */
const GRACE_MS = 1500;

/** @typedef {{text: string, found: Promise<string>, settle: (found: string | Promise<never>) => void}} Job */

export class SearchQueue {
  /** The first is under way. @type {Job[]} */
  #jobs = [];
  /** Leads to that worker, while there is one. @type {MessagePort | undefined} */
  #port;
  #module;
  #tellPage;

  /**
   * @param {WebAssembly.Module} module
   * @param {(news: News, transfer?: Transferable[]) => void} tellPage
   */
  constructor(module, tellPage) {
    this.#module = module;
    this.#tellPage = tellPage;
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
    if (place === 0) setTimeout(() => this.#jobs[0]?.found === found && this.stop(), GRACE_MS);
  }

  /** Stops the worker, and fails the search under way. The next one gets a new worker. */
  stop() {
    if (this.#port) this.#port.onmessage = null;
    this.#port = undefined;
    this.#tellPage({ kind: "stop-searches" });
    if (this.#jobs.length > 0) this.#end(Promise.reject(new Error("the search was stopped")));
  }

  #begin() {
    if (this.#jobs.length === 0) return;
    this.#port ??= this.#connect();
    this.#port.postMessage(this.#jobs[0].text);
  }

  #connect() {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (data === null ? this.stop() : this.#end(data));
    this.#tellPage({ kind: "start-searches", module: this.#module, port: port2 }, [port2]);
    return port1;
  }

  /** @param {string | Promise<never>} found */
  #end(found) {
    this.#jobs.shift()?.settle(found);
    this.#begin();
  }
}
