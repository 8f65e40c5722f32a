// How calls and events travel: over HTTP, or to the app's worker. Only `api.js` uses it, through `send` and `listen`.
import { workersFolder } from "./home.js";
import { Refusal, unreachable } from "./refusal.js";

const PATIENCE_MS = 10_000;
const BULKY_PATIENCE_MS = 15 * 60_000;
/** The server sends something every ten seconds. */
const SILENCE_MS = 22_000;
const RETRY_MS = [200, 500, 1000, 2000];
const FINAL_STATUSES = [401, 403, 404];

const workerLink = workersFolder ? import("../app/worker-link.js") : undefined;

/**
 * @template Data
 * @typedef {object} Listener
 * @property {(data: Data) => void} onData
 * @property {() => void} onLost the connection broke, and is being tried again
 * @property {(refusal: Refusal) => void} onRefused there is no use in trying again
 */

/**
 * @param {string} method @param {string} path
 * @param {{token?: string, body?: unknown, signal?: AbortSignal, isBulky?: boolean}} request
 * @returns {Promise<Response>} an answer that is no refusal
 */
export async function send(method, path, { token, body, signal, isBulky }) {
  if (isBulky) signal ??= AbortSignal.timeout(BULKY_PATIENCE_MS);
  const sent = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  const deliver = (await workerLink)?.deliver ?? overHttp;
  const response = await deliver(path, { method, token, body: sent, signal }).catch(unreachable);
  if (response.ok) return response;
  const { error, message } = await response.json().catch(unreachable);
  throw new Refusal(response.status, error, message);
}

/** @type {typeof import("../app/worker-link.js").deliver} */
function overHttp(path, { method, token, body, signal = AbortSignal.timeout(PATIENCE_MS) }) {
  const headers = new Headers(body === undefined ? {} : { "Content-Type": "application/json" });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  return fetch(path, { method, headers, body, signal });
}

/**
 * Follows server-sent events, and reconnects for as long as the tab is in view.
 * @template Data @param {string} path @param {string | undefined} token @param {Listener<Data>} listener
 */
export function listen(path, token, listener) {
  const following = new AbortController();
  let current = new AbortController();
  let failures = 0;

  // Browsers allow six connections to a host, so a hidden tab gives its one up.
  async function reconnect() {
    current.abort();
    if (document.hidden) return;
    const own = new AbortController();
    current = own;
    try {
      await read(path, token, own, (data) => {
        failures = 0;
        listener.onData(/** @type {Data} */ (data));
      });
    } catch (error) {
      if (error instanceof Refusal && FINAL_STATUSES.includes(error.status)) return refuse(error);
    }
    if (own !== current || document.hidden) return;
    listener.onLost();
    setTimeout(
      () => own === current && reconnect(),
      RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)],
    );
  }

  /** @param {Refusal} refusal */
  function refuse(refusal) {
    following.abort();
    listener.onRefused(refusal);
  }

  const { signal } = following;
  document.addEventListener("visibilitychange", reconnect, { signal });
  addEventListener("online", reconnect, { signal });
  addEventListener("offline", reconnect, { signal });
  reconnect();
}

/**
 * @param {string} path @param {string | undefined} token
 * @param {AbortController} control @param {(data: unknown) => void} onData
 */
async function read(path, token, control, onData) {
  const abortLater = () => setTimeout(() => control.abort(), SILENCE_MS);
  let watchdog = abortLater();
  const response = await send("GET", path, { token, signal: control.signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  while (reader) {
    const chunk = await reader.read();
    if (chunk.done) return;
    clearTimeout(watchdog);
    watchdog = abortLater();
    const lines = (pending + chunk.value).split("\n");
    pending = lines.pop() ?? "";
    // In a task of its own, so that a fault in the page is not taken for a broken connection.
    for (const line of lines)
      if (line.startsWith("data:")) queueMicrotask(() => onData(JSON.parse(line.slice(5))));
  }
}
