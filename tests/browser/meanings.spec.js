// Asking what a word means.
import { audit } from "./support/audit.js";
import { CENTRE } from "./support/table.js";
import { expect, test } from "./support/test.js";

test("a word tells its meaning from the list of turns and from the board", async ({
  page,
  table,
}) => {
  const { word } = await table.playWord();
  const { articles } = await (await page.request.get("/api/meanings", { params: { word } })).json();
  const expectMeaning = async () => {
    await expect(table.dialog.getByRole("heading", { name: word })).toBeVisible();
    await expect(table.dialog.getByRole("listitem").first()).toHaveText(articles[0].senses[0]);
  };

  await table.button(word).click();
  await expectMeaning();
  await audit(page, "meaning");
  await page.keyboard.press("Escape");
  await expect(table.button(word)).toBeFocused();

  // While a player can lay tiles, a tap on a word still starts a word there.
  await table.square(CENTRE).click();
  await expect(table.square(CENTRE)).toHaveAttribute("data-cursor");
  await expect(table.dialog).toHaveCount(0);
  await table.button("Что значит слово?").click();
  await expectMeaning();
  await table.button("Закрыть").click();

  await table.api("/finish", { version: (await table.api()).version });
  await expect(page.locator("#results")).toBeVisible();
  await table.square({ row: 0, col: 0 }).click();
  await expect(table.dialog).toHaveCount(0);
  await table.square(CENTRE).click();
  await expectMeaning();
});

test("any page can explain words, with a link where it has no definition", async ({ page }) => {
  await page.goto("/credits");
  await page.evaluate(async () => {
    const scripts = document.querySelector('script[src$="/js/page.js"]').src;
    const module = await import(new URL("lib/meaning.js", scripts));
    // In the app it is a part of the bundle.
    const { showMeaning } = module.default ?? module;
    showMeaning(["еж", "MICE", "ХЛЮПЗИК", "МЯЧИК"]);
  });
  const [hedgehog, mice, unknown, ball] = await page.locator(".meaning").all();
  await expect(hedgehog.getByRole("heading")).toHaveText("ЁЖ");
  await expect(ball).toContainText(/мя\u0301чик.*языковой моделью/);
  await expect(mice).toContainText("Форма слова MOUSE");
  await expect(unknown).toContainText(/нет толкования.*нужен интернет/);
  await expect(unknown.getByRole("link")).toHaveAttribute(
    "href",
    "https://ru.wiktionary.org/wiki/хлюпзик",
  );
});
