// The players' manual.
import { audit } from "./support/audit.js";
import { expect, SMALL_PHONE, test } from "./support/test.js";

test.use(SMALL_PHONE);

test("it opens from the menu and the rules, fits a phone, and is translated", async ({ page }) => {
  for (const from of ["/rules", "/"]) {
    await page.goto(from);
    await page.getByRole("link", { name: "Справка" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Справка");
  }
  await page.getByRole("navigation").getByRole("link", { name: "Резервная копия" }).click();
  await expect(page.getByRole("heading", { name: "Резервная копия" })).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await audit(page, "the manual");
  await page.locator("#language").click();
  await expect(page.getByRole("heading", { name: "Backups" })).toBeVisible();
});
