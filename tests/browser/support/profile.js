// A Chromium whose profile stays on disk from one launch to the next.
import { chromium } from "@playwright/test";
import { seed } from "./app.js";
import { launchOptions, WHOLE_BROWSER } from "./chromium.js";

/** @param {string} folder @param {import("@playwright/test").BrowserContextOptions} options */
export async function launchOn(folder, options = {}) {
  const context = await chromium.launchPersistentContext(folder, {
    ...launchOptions,
    executablePath: WHOLE_BROWSER,
    locale: "ru-RU",
    ...options,
  });
  await seed(context);
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  // Playwright makes the browser the leader of a process group, which its children share.
  const group = -processInfo.find(({ type }) => type === "browser").id;
  return { context, page: context.pages()[0], session, group };
}

/** Resolves once the service worker holds all that a visit fetches. @param {import("@playwright/test").Page} page */
export async function installed(page) {
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
}
