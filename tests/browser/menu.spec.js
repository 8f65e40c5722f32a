// The menu, the rules, the languages, and games that outlive the program.
import { expect, test } from "./support/test.js";

test("the rules are illustrated, and lead back", async ({ page, address }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Правила" }).click();
  await expect(page).toHaveURL(address("/rules"));
  await expect(page.locator(".tile").first()).toBeVisible();
  await expect(page.locator(".square[data-premium]").first()).toBeVisible();
  await page.getByRole("link", { name: "Назад" }).first().click();
  await expect(page).toHaveURL(address("/"));
});

test("a game continues from the menu after kill -9 @server", async ({ page, table, server }) => {
  await table.playWord();
  await table.playWord();
  const shown = () =>
    page.locator("#board, #players, #rack, #turns, #whose-turn").allTextContents();
  const before = await shown();
  await server.kill();
  await server.start();
  await page.goto("/");
  await page.getByRole("link", { name: /Аня.*Боря.*2 хода/ }).click();
  await expect.poll(shown).toEqual(before);
  await table.playWord();
});

test("an open table outlasts a restart, with the tiles being laid @server", async ({
  page,
  table,
  server,
}) => {
  const move = await table.findMove();
  await table.type(move);
  await server.kill();
  await expect(page.locator("#connection")).toContainText("Партия сохранена");
  await table.play.click();
  await expect(table.verdict).toContainText("Нет связи");
  await server.start();
  await expect(page.locator("#connection")).toBeHidden();
  await table.confirm(move);
});

test("only the launched browser sees all games, and can quit @server", async ({
  table,
  server,
  newDevice,
}) => {
  await table.page.goto("/");
  await expect(table.page.getByRole("link", { name: /Аня.*Боря/ })).toBeVisible();
  await expect(table.button("Выйти из игры")).toHaveCount(0);

  const owner = await newDevice();
  await owner.goto(server.ownerLink());
  await expect(owner).toHaveURL("/");
  await expect(owner.getByRole("link", { name: /Аня.*Боря/ })).toBeVisible();
  await owner.getByRole("button", { name: "Выйти из игры" }).click();
  await owner.getByRole("button", { name: "Выйти", exact: true }).click();
  await expect(owner.getByRole("status")).toContainText("Словотека остановлена");
  expect(await server.exited).toBe(0);
});

test("the switch changes the language, and the choice is kept", async ({ page, table }) => {
  await table.button("EN").click();
  await expect(table.whoseTurn).toHaveText("Аня to move");
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Play Erudit", exact: true })).toBeVisible();
  await table.button("RU").click();
  await expect(page.getByRole("link", { name: "Играть" })).toBeVisible();
});

test("the theme switch is kept", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Светлая или тёмная тема" }).click();
  await page.goto("/rules");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test.describe("a browser that prefers English", () => {
  test.use({ locale: "en-GB" });

  test("gets English pages and refusals", async ({ page, table }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(table.whoseTurn).toHaveText("Аня to move");
    await page.locator("#ready").click();
    await table.lay([{ row: 0, col: 0, letter: (await table.rack())[0] }]);
    await expect(table.verdict).toHaveAttribute("data-tone", "bad");
    await expect(table.verdict).toHaveText(/^[A-Z][a-z ]+\.$/);
  });
});
