// Links to a game, which scripts make, since a frame knows no game.
import { expect, test } from "./support/test.js";

test("a game's rules open from its menu, and lead back to it", async ({ page, table, address }) => {
  const { id } = await table.api();
  await table.button("Партия").click();
  await page.getByRole("link", { name: "Правила" }).click();
  await expect(page).toHaveURL(address(`/rules?game=${id}`));
  await expect(page.locator("#rules-text .tile").first()).toBeVisible();
  await expect(page.locator("#presets")).toBeHidden();
  await page.getByRole("link", { name: "Назад" }).click();
  await expect(page).toHaveURL(address(`/games/${id}`));
});
