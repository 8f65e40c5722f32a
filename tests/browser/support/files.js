// Choosing files and saving them, as a player does.
import { readFile } from "node:fs/promises";

/** @import {Locator, Page} from "@playwright/test" */
/** @typedef {{name: string, buffer: Buffer}} Picked */

/** @param {string} name @param {string | Buffer} content @returns {Picked} */
export const file = (name, content) => ({ name, buffer: Buffer.from(content) });

/** @param {Page | Locator} within @param {string} name */
export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** @param {Locator} opener @param {Picked} picked */
export async function pick(opener, picked) {
  const choosing = opener.page().waitForEvent("filechooser");
  await opener.click();
  await (await choosing).setFiles({ mimeType: "application/octet-stream", ...picked });
}

/** The file that `act` hands to the browser. @param {Page} page @param {() => Promise<unknown>} act */
export async function saved(page, act) {
  const saving = page.waitForEvent("download");
  await act();
  const download = await saving;
  return file(download.suggestedFilename(), await readFile(await download.path()));
}

/**
 * What a table shows of its game. A rack's order is left out, as each browser has its own.
 * @param {Page} page
 */
export async function gameShown(page) {
  const texts = (selector) => page.locator(selector).allTextContents();
  const tiles = await texts("#players .tile-letter");
  return [await texts("#board, #turns, #whose-turn, .player-score"), tiles.sort()];
}
