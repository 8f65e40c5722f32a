// Calling the server.
import { t } from "./messages.js";

const PATIENCE_MS = 10_000;
const RETRY_MS = 1500;
const PASSING_STATUSES = [0, 429, 503];

/** The server's refusal, or with status 0 its silence. The message is fit to show. */
export class Refusal extends Error {
  /** @param {number} status @param {string} code @param {string} message */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * @param {string} path
 * @param {{token?: string, body?: unknown, method?: string, signal?: AbortSignal}} options
 * @returns {Promise<Response>} an answer that is no refusal
 */
export async function request(path, { token, body, method, signal } = {}) {
  const headers = new Headers(body === undefined ? {} : { "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers,
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    signal: signal ?? AbortSignal.timeout(PATIENCE_MS),
  }).catch(unreachable);
  if (response.ok) return response;
  const { error, message } = await response.json().catch(unreachable);
  throw new Refusal(response.status, error, message);
}

/**
 * @param {Parameters<typeof request>} parameters
 * @returns {Promise<any>} the JSON of the answer
 */
export async function call(...parameters) {
  const response = await request(...parameters);
  return response.status === 204 ? null : response.json().catch(unreachable);
}

/**
 * Tries `attempt` until the server gives a lasting answer.
 * @template T @param {() => Promise<T>} attempt @param {() => void} onLost
 * @returns {Promise<T>}
 */
export async function persist(attempt, onLost) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Refusal && PASSING_STATUSES.includes(error.status))) throw error;
    }
    onLost();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @returns {never} */
function unreachable() {
  throw new Refusal(0, "unreachable", t("unreachable"));
}

/** The sentence for a refusal. Any other error is a bug, and is thrown on. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
