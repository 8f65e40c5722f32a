// The worker that holds the database and answers a page's requests. What they say is typed in `#workers`.
import init, { App } from "./core.js";
import { openDisk, TakenOver } from "./disk.js";
import { loader } from "./loader.js";
import { SearchQueue } from "./searches.js";
import { readKept } from "./site.js";

/** @import {Call, Platform} from "./core.js" */
/** @import {FromWorker, Opening, Sent, ToWorker} from "#workers" */

/** @param {FromWorker} message @param {Transferable[]} transfer */
const tell = (message, transfer = []) => postMessage(message, transfer);

const module = readKept(new URL("core_bg.wasm", import.meta.url), async (response) =>
  // Only a host that names the type lets it be compiled as it arrives.
  response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer()),
);

// It may fail before `open` has come to wait for it, and is reported there.
module.catch(() => {});

/** @type {Promise<App | undefined> | undefined} */
let app;
/** @type {SearchQueue} */
let searches;
/** @type {Map<number, Call>} */
const calls = new Map();

/** @param {Opening} opening */
async function open({ hangmanPage, seed }) {
  const [disk] = await Promise.all([storage(), init({ module_or_path: module })]);
  searches = new SearchQueue(await module, tell);
  /** @type {Platform} */
  const platform = {
    ...loader((progress) => tell({ kind: "progress", ...progress })),
    sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    search: (job) => searches.search(job),
    abandon: (search) => searches.abandon(search),
    keep: (blocks, length) => disk.keep(blocks, length),
  };
  try {
    const app = new App(platform, disk.file, hangmanPage, seed === null ? undefined : BigInt(seed));
    tell({ kind: "opened" });
    return app;
  } catch (cause) {
    if (cause !== "newer" && cause !== "damaged") throw cause;
    tell({ kind: "unusable", cause, file: disk.file });
  }
}

/** @param {unknown} cause @returns {undefined} */
function giveUp(cause) {
  console.error(cause);
  tell({ kind: "broken" });
}

/** Where the browser refuses storage, the games last as long as the page. */
async function storage() {
  const disk = await openDisk().catch(() => tell({ kind: "storage", trouble: "refused" }));
  /** @type {Platform["keep"]} */
  const keep = async (blocks, length) =>
    disk?.keep(blocks, length).then(() => tell({ kind: "stored" }), refuseWrite);
  return { file: disk?.file ?? new Uint8Array(), keep };
}

/** @param {Error} error @returns {never} */
function refuseWrite(error) {
  const isFull = error.name === "QuotaExceededError";
  tell({
    kind: "storage",
    trouble: error instanceof TakenOver ? "taken" : isFull ? "full" : "failed",
  });
  throw error;
}

/** @param {App} app @param {Sent} sent */
function answer(app, { id, method, path, language, token, body }) {
  const call = app.request(method, path, language, token, body, {
    head: (status, headers) => tell({ kind: "head", id, status, headers }),
    chunk: (bytes) => tell({ kind: "chunk", id, bytes }),
    end() {
      tell({ kind: "end", id });
      hangUp(id);
    },
  });
  calls.set(id, call);
}

/** @param {number} id */
function hangUp(id) {
  calls.get(id)?.free();
  calls.delete(id);
}

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "open") app = open(data).catch(giveUp);
  const opened = await app;
  if (opened && data.kind === "request") answer(opened, data);
  if (data.kind === "hang-up") hangUp(data.id);
  if (data.kind === "searches-failed") searches.stop();
};

// A panic surfaces here too, and leaves the module unusable.
self.onunhandledrejection = () => tell({ kind: "broken" });
self.onerror = () => tell({ kind: "broken" });
