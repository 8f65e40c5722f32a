// Draws the app's PNG icons from the pages' icon.svg. Run it after changing that file.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/browser/support/chromium.js";

const SIZES = [180, 192, 512];
const inProject = (/** @type {string} */ path) =>
  fileURLToPath(new URL(`../${path}`, import.meta.url));

// Android may cut an icon to a circle of four fifths of its width, which the tile must fit.
const STYLE = `
  body { display: grid; place-items: center; height: 100vh; margin: 0; background: #1f6652 }
  svg { width: 66vw }`;

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
const tile = await readFile(inProject("crates/pages/assets/icon.svg"), "utf8");
await page.setContent(`<!doctype html><style>${STYLE}</style>${tile}`);
for (const size of SIZES) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: inProject(`crates/site/icons/icon-${size}.png`) });
}
await browser.close();
