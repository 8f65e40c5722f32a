// Why a call failed, and what to do about it.
import { showText } from "./dom.js";
import { t } from "./messages.js";

/** @import {Explanation} from "#api" */
/** @typedef {Explanation["error"] | "unreachable" | "unusable_file"} Code */

const RETRY_MS = 1500;
const PASSING_STATUSES = [0, 429, 503];

/** The server's refusal, or with status 0 its silence. The message is fit to show. */
export class Refusal extends Error {
  /** @param {number} status @param {Code} code @param {string} message */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * Tries `call` until the server gives a lasting answer.
 * @template T @param {() => Promise<T>} call @param {() => void} onLost
 * @returns {Promise<T>}
 */
export async function persist(call, onLost) {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Refusal && PASSING_STATUSES.includes(error.status))) throw error;
      // It passes only once the player has read what to do.
      if (error.code === "not_downloaded") throw error;
    }
    onLost();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @returns {never} */
export function unreachable() {
  throw new Refusal(0, "unreachable", t("unreachable"));
}

/** The sentence for a refusal. Any other error is a bug, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** Shows in the page's status line why `work` failed, if it does. @param {Promise<unknown>} work */
export function attempt(work) {
  showText("status", null);
  work.catch((error) => showText("status", explain(error)));
}
