// What the app makes a phone fetch. Files count as a host that compresses would send them.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { installed } from "../../../tests/browser/support/profile.js";
import { isOver, playHint, startSolo } from "../../../tests/browser/support/solo.js";
import { withBrowser } from "./common.js";

/** @param {import("./common.js").Bench} bench @returns {AsyncGenerator<import("./common.js").Figure>} */
export async function* measure({ site, profile }) {
  const megabytes = (paths, pack = gzipSync) =>
    paths.reduce((sum, path) => sum + pack(readFileSync(join(site.folder, path))).length, 0) / 1e6;
  const figure = (name, value, target) => ({ name: `App: ${name}`, value, target, unit: "MB" });

  // With no service worker nothing is fetched ahead, so what is fetched is needed.
  const firstMove = async ({ page }) => {
    await page.goto(site.url);
    await startSolo(page, `${site.url}setup.html`, { rules: "original" });
    await playHint(page);
    await isOver(page);
  };
  await withBrowser(`${profile}-bare`, firstMove, { serviceWorkers: "block" });
  const needed = [...new Set(site.sent.splice(0))];
  yield figure("from the menu to a first Russian move, gzipped", megabytes(needed), 2);

  await withBrowser(profile, async ({ page }) => {
    await page.goto(site.url);
    await installed(page);
  });
  yield figure("a first visit, gzipped", megabytes(site.sent), 6);
  yield figure("a first visit, uncompressed", megabytes(site.sent, Buffer.from), 6);

  const all = readdirSync(site.folder, { recursive: true });
  const files = all.filter((path) => statSync(join(site.folder, path)).isFile());
  yield figure("everything, gzipped", megabytes(files), 9);
}
