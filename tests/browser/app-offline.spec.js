// After one visit the app needs neither its server nor the browser that made the visit.
import { installed, launchOn } from "./support/profile.js";
import { finalPoints, isOver, playHint, shownTurns, startSolo } from "./support/solo.js";
import { expect, PHONE, test, watch } from "./support/test.js";

const LIMIT = 80;
const BY_FREQUENCY = "ОАЕИРКТНЛСВПМДУБЯЗГЧЬЦШЫЖХФЙЮЩЭЪ";

test("with the server gone and the browser restarted: a game, its review and Hangman", async ({
  site,
}, testInfo) => {
  test.slow();
  const profile = testInfo.outputPath("profile");
  const first = await launchOn(profile, PHONE);
  await first.page.goto(site.url);
  await installed(first.page);
  await first.context.close();
  await site.stop();
  await expect(fetch(site.url)).rejects.toThrow();

  const { context, page } = await launchOn(profile, PHONE);
  const faults = [];
  await watch(context, faults);
  try {
    await startSolo(page, `${site.url}setup.html`, { limit: LIMIT });
    while (!(await isOver(page))) await playHint(page);
    const { scores, played } = await finalPoints(page);
    expect(scores[0]).toBeGreaterThanOrEqual(LIMIT);
    expect(scores[1]).toBeGreaterThan(0);
    expect(scores[0] + scores[1]).toBe(played);

    const { length } = await shownTurns(page);
    await page.getByRole("link", { name: "Разбор партии" }).click();
    const chart = page.getByRole("img", { name: new RegExp(`: ${scores[0]}\\b`) });
    await expect(chart).toBeVisible({ timeout: 60_000 });
    // The hints were the best moves, and the weakest bot has missed one.
    await page.locator("#steps button").nth(2).click();
    await expect(page.locator("#step")).toContainText(`Ход 2 из ${length}`);
    await expect(page.locator(".review-rival .replay-word").first()).toHaveText(/^[А-ЯЁ]{2,}/);

    await page.goto(site.url);
    await page.getByRole("link", { name: "Виселица" }).click();
    for (const letter of BY_FREQUENCY) {
      const key = page.getByRole("button", { name: letter, exact: true });
      await key.click();
      await expect(key).toHaveCount(0);
      if (await page.locator("#ending").isVisible()) break;
    }
    await page.getByRole("link", { name: "Темы и режимы" }).click();
    await expect(page.locator("#statistics")).toContainText("1 игра");
  } finally {
    await context.close();
  }
  expect(faults).toEqual([]);
});
