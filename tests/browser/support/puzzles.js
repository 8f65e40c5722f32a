// The board of a puzzle, or of a turn that is tried again.
import { expect } from "@playwright/test";

/** Lays a play by tapping, and waits until it can be checked. */
export async function layOnPuzzle(page, tiles) {
  for (const { row, col, letter } of tiles) {
    const isBlank = letter !== letter.toUpperCase();
    await page
      .locator("#rack .tile-letter", { hasText: isBlank ? "★" : letter })
      .first()
      .tap();
    await page.locator(`#puzzle-board [data-row="${row}"][data-col="${col}"]`).tap();
    if (isBlank) await page.locator("#blank-letters button", { hasText: letter }).tap();
  }
  await expect(page.locator("#puzzle-check")).toBeEnabled();
}
