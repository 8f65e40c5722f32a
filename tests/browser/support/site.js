// The built app on loopback, in a sub-folder of a plain file server: no rewriting, no special headers.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "./server.js";

/** Where `scripts/test` builds it. */
export const BUILT_SITE = join(ROOT, "target/site");
const SUB_FOLDER = "/family/slovoteka/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export class Site {
  /** The address of the site's folder, with its last slash. */
  url = "";
  /** The files that were sent, in order, by their paths in the folder. @type {string[]} */
  sent = [];
  #server = createServer((request, response) => this.#answer(request, response));

  /** @param {string} folder It may be changed at any time, as by an update. */
  constructor(folder = BUILT_SITE) {
    this.folder = folder;
  }

  /** A second start takes the same port, so that the browser finds its storage. */
  async start(folder = this.folder) {
    this.folder = folder;
    this.#server.listen(this.url ? Number(new URL(this.url).port) : 0, "127.0.0.1");
    await once(this.#server, "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${SUB_FOLDER}`;
  }

  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  /** Whoever opens the app is its owner. */
  ownerLink() {
    return `${this.url}index.html`;
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const path = pathname.slice(SUB_FOLDER.length) || "index.html";
    const content =
      pathname.startsWith(SUB_FOLDER) && (await readFile(join(this.folder, path)).catch(() => {}));
    if (!content) return response.writeHead(404).end("Not found");
    this.sent.push(path);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": content.length });
    response.end(content);
  }
}
