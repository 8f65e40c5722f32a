// The setup form, as a player handles it.

/** Unfolds the rules, the limit, the clock, hints and word lists. @param {import("@playwright/test").Page} page */
export async function openOptions(page) {
  if ((await page.locator("#options").getAttribute("open")) === null)
    await page.locator("#options > summary").click();
}

/** Goes to the setup, and unfolds all of it. @param {import("@playwright/test").Page} page */
export async function openSetup(page) {
  await page.goto("/new");
  await openOptions(page);
}
