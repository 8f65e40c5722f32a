// What the owner does with backups and word lists.
import { expect } from "@playwright/test";
import { button, pick, saved } from "./files.js";
import { openOptions } from "./setup.js";

/** @import {Page} from "@playwright/test" */
/** @import {Picked} from "./files.js" */

/** Opens "My data" in the menu. @param {Page} page @param {{ownerLink: () => string}} home */
export async function openData(page, home) {
  await page.goto(home.ownerLink());
  await button(page, "Мои данные").click();
}

/** @param {Page} page */
export const saveBackup = (page) => saved(page, () => button(page, "Сохранить копию").click());

/** Picks a backup and says yes. @param {Page} page @param {Picked} backup */
export async function offerBackup(page, backup) {
  await pick(button(page, "Восстановить…"), backup);
  await button(page, "Восстановить").click();
}

/** @param {Page} page @param {Picked} backup */
export async function restore(page, backup) {
  await offerBackup(page, backup);
  await expect(page.locator("#data-news")).toContainText("данные восстановлены");
}

/** On the setup page: opens the preview of a word file. @param {Page} page @param {Picked} words */
export async function previewWords(page, words) {
  await openOptions(page);
  if (await page.locator("#load-words").isHidden())
    await page.getByText("Свой список слов", { exact: true }).click();
  await pick(page.locator("#load-words"), words);
}

/** @param {Page} page @param {Picked} words */
export async function keepWords(page, words) {
  await previewWords(page, words);
  await button(page, "Играть с этими словами").click();
  await expect(page.locator("#reading-dialog")).toBeHidden();
}
