// In the app, a worker stands in for the server. This is `fetch` for it.
import { address, workersFolder } from "../lib/home.js";
import { recall } from "../lib/memory.js";
import { language } from "../lib/messages.js";

/** @import {FromWorker, News, Piece, ToWorker} from "#workers" */

const worker = new Worker(`${workersFolder}/worker.js`, { type: "module" });
/** Who waits for each answer. Null tells them that it will not come. @type {Map<number, (piece: Piece | null) => void>} */
const waiting = new Map();
/** @type {((news: News) => void)[]} */
const listeners = [];
let lastId = 0;

/** @param {ToWorker} message */
const tell = (message) => worker.postMessage(message);

worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
  if ("id" in data) waiting.get(data.id)?.(data);
  else for (const listener of listeners) listener(data);
};
tell({
  kind: "open",
  hangmanPage: new URL(address("hangman"), location.href).href,
  seed: recall("seed", null),
});

/** @param {(news: News) => void} listener */
export function onNews(listener) {
  listeners.push(listener);
}

/**
 * @param {string} path
 * @param {{method: string, token?: string, body?: Blob | string, signal?: AbortSignal}} request
 * @returns {Promise<Response>}
 */
export async function deliver(path, { method, token, body, signal }) {
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  signal?.throwIfAborted();
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    const stream = new ReadableStream({
      start(chunks) {
        waiting.set(id, (piece) => {
          if (piece?.kind === "head")
            resolve(new Response(piece.status === 204 ? null : stream, piece));
          else if (piece?.kind === "chunk") chunks.enqueue(piece.bytes);
          else waiting.delete(id);
          if (piece?.kind === "end") chunks.close();
          if (piece) return;
          const error = new Error("the answer will not come");
          chunks.error(error);
          reject(error);
        });
      },
    });
    signal?.addEventListener("abort", () => {
      tell({ kind: "hang-up", id });
      waiting.get(id)?.(null);
    });
    tell({ kind: "request", id, method, path, language, token, body: bytes });
  });
}
