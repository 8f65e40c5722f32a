// In the app, a worker stands in for the server. This is `fetch` for it.
import { address, workersFolder } from "../lib/home.js";
import { recall } from "../lib/memory.js";
import { language } from "../lib/messages.js";
import { showBroken, showElsewhere, showUnusable } from "./halts.js";
import { noteActivity } from "./lull.js";
import { noteStored } from "./persistence.js";
import { endProgress, showProgress } from "./progress.js";
import { startSearches, stopSearches } from "./search-link.js";
import { showStorageTrouble } from "./storage-trouble.js";
import { holdLock } from "./tab-lock.js";

/** @import {FromWorker, News, Piece, ToWorker} from "#workers" */

/** The worker's own download, among those of the data. */
const PROGRAM = "program";

/** Who waits for each answer. Null tells them that it will not come. @type {Map<number, (piece: Piece | null) => void>} */
const waiting = new Map();
let lastId = 0;
/** None until this tab holds the lock, and none once it has stopped. @type {Worker | undefined} */
let worker;

/** @param {ToWorker} message */
const tell = (message) => worker?.postMessage(message);

/** In a second tab it never comes: taking over reloads the page. @type {Promise<void>} */
const started = new Promise((resolve) => {
  holdLock({
    onHeld: () => resolve(start()),
    onRefused: () => showElsewhere("elsewhere"),
    onLost: () => halt(() => showElsewhere("taken")),
    onLeft: stop,
  });
});

function start() {
  showProgress(PROGRAM, "game");
  worker = new Worker(`${workersFolder}/worker.js`, { type: "module" });
  worker.onerror = () => halt(showBroken);
  worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
    if ("id" in data) waiting.get(data.id)?.(data);
    else if (worker) hear(data);
  };
  tell({
    kind: "open",
    hangmanPage: new URL(address("hangman"), location.href).href,
    seed: recall("seed", null),
  });
}

/** @param {News} news */
function hear(news) {
  if (news.kind === "opened") endProgress(PROGRAM);
  if (news.kind === "progress") {
    const { path, bytes, isMeanings } = news.file;
    if (news.isOver) endProgress(path);
    else showProgress(path, isMeanings ? "meanings" : "words", news.loaded / bytes);
  }
  if (news.kind === "start-searches") startSearches(news, () => tell({ kind: "searches-failed" }));
  if (news.kind === "stop-searches") stopSearches();
  if (news.kind === "stored") noteStored();
  if (news.kind === "storage") {
    if (news.trouble === "taken") halt(() => showElsewhere("taken"));
    else showStorageTrouble(news.trouble);
  }
  if (news.kind === "unusable") halt(() => showUnusable(news.cause, news.file));
  if (news.kind === "broken") halt(showBroken);
}

function stop() {
  stopSearches();
  worker?.terminate();
  worker = undefined;
}

/** Stops for good, fails the calls that wait, and says why. @param {() => void} explain */
function halt(explain) {
  stop();
  endProgress();
  for (const fail of waiting.values()) fail(null);
  explain();
}

/**
 * @param {string} path
 * @param {{method: string, token?: string, body?: Blob | string, signal?: AbortSignal}} request
 * @returns {Promise<Response>}
 */
export async function deliver(path, { method, token, body, signal }) {
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  await started;
  signal?.throwIfAborted();
  if (!worker) throw new Error("the worker has stopped");
  noteActivity();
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
