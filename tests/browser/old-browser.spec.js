// A browser that lacks what the pages use gets a sentence.
import { expect, test } from "./support/test.js";

const sentence = (page) => page.getByText("Этот браузер слишком стар");

test("an old browser gets a sentence in place of the page", async ({ page }) => {
  await page.goto("/rules");
  await expect(page.locator("main")).toBeVisible();
  await expect(sentence(page)).toBeHidden();
  await page.addInitScript(() => {
    const { supports } = CSS;
    CSS.supports = (...asked) => !asked[0].includes(":has") && supports(...asked);
  });
  await page.reload();
  await expect(sentence(page)).toContainText("iOS 16.4");
  await expect(sentence(page)).toBeVisible();
  await expect(page.locator("main")).toBeHidden();
});

test("only the app needs WebAssembly, which a locked-down iPhone lacks", async ({ page, home }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("/");
  await expect(sentence(page)).toBeVisible({ visible: home === "app" });
  await expect(page.locator("main")).toBeVisible({ visible: home === "server" });
});
