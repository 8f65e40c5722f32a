// Gives every test a home of its own, and fails it on any fault in a page or in the server.
import { rmSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { inApp } from "./addresses.js";
import { adapt, copySiteWithWords, seed } from "./app.js";
import { lag } from "./lag.js";
import { Server } from "./server.js";
import { Site } from "./site.js";
import { Table } from "./table.js";

export { expect };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const TV = { viewport: { width: 1920, height: 1080 } };
export const SMALL_PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @param {import("@playwright/test").BrowserContext} context @param {string[]} faults */
export async function watch(context, faults) {
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  await context.exposeFunction("reportViolation", (text) => faults.push(text));
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
      window.reportViolation(`CSP: ${violatedDirective} blocked ${blockedURI}`);
    });
  });
}

/** @param {string[]} options @param {(site: Site) => Promise<void>} use @param {string} spare a folder */
async function useSite([option, file], use, spare) {
  expect([undefined, "--words"], "a test of this option needs the tag @server").toContain(option);
  const site = new Site(file && copySiteWithWords(spare, file));
  await site.start();
  await use(site);
  await site.stop();
  rmSync(spare, { recursive: true, force: true });
}

export const test = base.extend({
  /** `"server"` or `"app"`, as the project sets it. */
  home: ["server", { option: true }],
  /** The app can follow only `--words FILE`. */
  serveOptions: [[], { option: true }],

  /** `server`, under the name that fits it in the app's own tests. */
  site: ({ server }, use) => use(server),

  /** What serves the pages: the program, or the app's file server. */
  server: async ({ home, serveOptions }, use, testInfo) => {
    if (home === "app") return useSite(serveOptions, use, testInfo.outputPath("site"));
    const server = new Server(serveOptions);
    try {
      await server.start();
      await use(server);
    } finally {
      await server.dispose();
    }
    expect(server.log).not.toMatch(/panicked|ERROR/);
  },

  baseURL: ({ server }, use) => use(server.url),

  /** Turns a page's address on a server into its address in this home. */
  address: ({ home }, use) => use(home === "app" ? inApp : (address) => address),

  // A service worker would refuse a site whose list was changed after the build.
  serviceWorkers: ({ serveOptions }, use) => use(serveOptions.length > 0 ? "block" : "allow"),

  page: async ({ home, page }, use) => use(home === "app" ? await adapt(page) : page),

  context: async ({ home, context }, use) => {
    const faults = [];
    if (home === "app") await seed(context);
    await watch(context, faults);
    await lag(context);
    await use(context);
    expect(faults).toEqual([]);
  },

  /** Opens a page in another browser, which shares no cookies or storage with the first. */
  newDevice: async ({ home, browser, baseURL }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      await watch(context, faults);
      await lag(context);
      if (home === "server") return context.newPage();
      await seed(context);
      return adapt(await context.newPage());
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  /** A game of Аня and Боря that has just begun. */
  table: async ({ page }, use) => use(await Table.start(page)),
});
