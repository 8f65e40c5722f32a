// The house words as the server last told them.
import { call } from "../lib/api.js";

/** @typedef {"keep" | "ban" | "forget"} Verb */
/** @typedef {{kept: string[], banned: string[]}} Words */

export const PATH = "/api/house-words";

/** Sends `change` when the words have changed. */
export class House extends EventTarget {
  /** @type {Words} */
  words = { kept: [], banned: [] };
  /** Requests go one by one, so that the last answer is the latest. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  load() {
    return this.#send(PATH);
  }

  /** @param {Verb} verb @param {string} word */
  edit(verb, word) {
    return this.#send(PATH, { [verb]: [word] });
  }

  /** @param {Blob} file @param {boolean} ban @returns {Promise<{read: number, skipped: string}>} */
  import(file, ban) {
    return this.#send(`${PATH}/file?ban=${ban}`, file);
  }

  /** @param {string} path @param {unknown} [body] */
  async #send(path, body) {
    const sending = this.#queue.then(() => call(path, { body }));
    this.#queue = sending.catch(() => {});
    const answer = await sending;
    this.words = answer;
    this.dispatchEvent(new Event("change"));
    return answer;
  }
}
