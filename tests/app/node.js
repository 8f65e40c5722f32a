// The app's WebAssembly in Node, on a database in memory. `scripts/site` builds it.
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import init, { App, Searches } from "../../target/bindings/core.js";

const read = (path) => readFile(new URL(`../../${path}`, import.meta.url));
await init({ module_or_path: await read("target/bindings/core_bg.wasm") });
const loader = { load: (name) => read(`crates/lexicon/data/${name}`) };

export class NodeApp {
  /** The database's file, as the app has had it kept. */
  file;
  /** The error that writes fail with, if they do. */
  failure;
  #app;

  constructor({ file = new Uint8Array(), seed } = {}) {
    const searches = new Searches(loader);
    this.file = file;
    const platform = {
      ...loader,
      sleep: (milliseconds) => sleep(milliseconds, undefined, { ref: false }),
      search: (job) => searches.search(job),
      abandon() {},
      keep: async (blocks, length) => {
        if (this.failure) throw this.failure;
        const next = new Uint8Array(length);
        next.set(this.file.subarray(0, length));
        for (const [offset, bytes] of blocks) next.set(bytes, offset);
        this.file = next;
      },
    };
    this.#app = new App(platform, file, "https://site.test/hangman.html", seed && BigInt(seed));
  }

  /** As `fetch`, for the owner. */
  fetch(path, { method = "GET", token, body } = {}) {
    const bytes = Buffer.from(body ?? "");
    return new Promise((resolve) => {
      const [chunks, head] = [[], {}];
      const call = this.#app.request(method, path, "ru", token, bytes, {
        head: (status, headers) => Object.assign(head, { status, headers }),
        chunk: (chunk) => chunks.push(chunk),
        end() {
          resolve(new Response(head.status === 204 ? null : Buffer.concat(chunks), head));
          call.free();
        },
      });
    });
  }
}
