// Makes a page of the app answer to what the tests say to a page of the server.
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { deflateSync } from "node:zlib";
import { request as requests } from "@playwright/test";
import { inApp } from "./addresses.js";
import { ROWS } from "./moves.js";
import { SEED } from "./server.js";
import { BUILT_SITE } from "./site.js";

/** @import {BrowserContext, Page} from "@playwright/test" */

const [, COMMONEST] = ROWS[0];

/** Makes the draws those of the tests' server. @param {BrowserContext} context */
export function seed(context) {
  return context.addInitScript((value) => {
    try {
      localStorage.setItem("slovoteka:seed", value);
    } catch {
      // A blank page has no storage.
    }
  }, SEED);
}

/**
 * From now on `page.goto` takes a server's addresses, and `page.request` asks the page's worker.
 * @param {Page} page
 */
export async function adapt(page) {
  const goto = page.goto.bind(page);
  page.goto = (address, options) => goto(inApp(address), options);

  // Playwright's client speaks only HTTP, so a relay stands between it and the page.
  const relay = createServer((request, response) =>
    askWorker(page, request).then(
      ({ status, headers, body }) => response.writeHead(status, headers).end(Buffer.from(body)),
      (error) => response.writeHead(502).end(String(error)),
    ),
  );
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  const client = await requests.newContext({ baseURL: `http://127.0.0.1:${relay.address().port}` });
  Object.defineProperty(page, "request", { value: client });
  page.once("close", () => relay.close());
  return page;
}

/** @param {Page} page @param {import("node:http").IncomingMessage} request */
async function askWorker(page, request) {
  const token = request.headers.authorization?.replace("Bearer ", "");
  const bytes = new Uint8Array(await buffer(request));
  const call = { path: request.url, method: request.method, token, bytes };
  if (page.url() === "about:blank") await page.goto("/credits");
  return page.evaluate(async ({ path, bytes, ...rest }) => {
    const scripts = document.querySelector('script[src$="/js/page.js"]').src;
    const { deliver } = (await import(new URL("app/worker-link.js", scripts))).default;
    const answer = await deliver(path, { ...rest, body: new Blob([bytes]) });
    const body = new Uint8Array(await answer.arrayBuffer());
    return { status: answer.status, headers: Object.fromEntries(answer.headers), body };
  }, call);
}

/** What `--words` is to a server: a copy of the site in `folder`, with another Russian list. */
export function copySiteWithWords(folder, wordFile) {
  cpSync(BUILT_SITE, folder, { recursive: true });
  const words = readFileSync(wordFile, "utf8").trim().toUpperCase().split("\n").sort();
  // As `crates/site/src/data.rs` packs a list, with no letters shared.
  const letters = [...new Set(words.join(""))];
  const spelt = words.flatMap((word) => [0x80, ...[...word].map((it) => letters.indexOf(it))]);
  const list = [
    ...Buffer.from(`${letters.join("")}\n`),
    ...spelt,
    0xff,
    ...words.map(() => COMMONEST),
  ];
  for (const name of readdirSync(join(folder, "data")))
    if (/^ru(-secrets)?\.tsv\./.test(name))
      writeFileSync(join(folder, "data", name), deflateSync(Buffer.from(list)));
  return folder;
}
