// Gives every test a server of its own, and fails it on any fault in a page or in the server.
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";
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
async function watch(context, faults) {
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  await context.exposeFunction("reportViolation", (text) => faults.push(text));
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
      window.reportViolation(`CSP: ${violatedDirective} blocked ${blockedURI}`);
    });
  });
}

export const test = base.extend({
  serveOptions: [[], { option: true }],

  server: async ({ serveOptions }, use) => {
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

  context: async ({ context }, use) => {
    const faults = [];
    await watch(context, faults);
    await use(context);
    expect(faults).toEqual([]);
  },

  /** Opens a page in another browser, which shares no cookies or storage with the first. */
  newDevice: async ({ browser, baseURL }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      await watch(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  /** A game of Аня and Боря that has just begun. */
  table: async ({ page }, use) => use(await Table.start(page)),
});
