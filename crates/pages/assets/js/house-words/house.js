// The house words as the server last told them.
import { api } from "../lib/api.js";

/** @import {HouseEdit, HouseView} from "#api" */

/** @typedef {keyof HouseEdit} Verb */

/** Sends `change` when the words have changed. */
export class House extends EventTarget {
  /** @type {HouseView} */
  words = { kept: [], banned: [] };
  /** Requests go one by one, so that the last answer is the latest. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  load() {
    return this.#send(() => api.houseWords({}));
  }

  /** @param {Verb} verb @param {string} word */
  edit(verb, word) {
    return this.#send(() => api.editHouseWords({ body: { [verb]: [word] } }));
  }

  /** @param {Blob} file @param {boolean} ban */
  import(file, ban) {
    return this.#send(() => api.importHouseWords({ query: { ban }, body: file }));
  }

  /** @template {HouseView} Answer @param {() => Promise<Answer>} call */
  async #send(call) {
    const sending = this.#queue.then(call);
    this.#queue = sending.catch(() => {});
    const answer = await sending;
    this.words = answer;
    this.dispatchEvent(new Event("change"));
    return answer;
  }
}
