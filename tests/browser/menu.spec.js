// The menu, the rules, the languages, and games that outlive the program.
import { file } from "./support/files.js";
import { create } from "./support/games.js";
import { keepWords } from "./support/owner.js";
import { startParty } from "./support/party.js";
import { openSetup } from "./support/setup.js";
import { Table } from "./support/table.js";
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

const again = (page) => page.getByRole("button", { name: "Сыграть ещё" });

test("one tap repeats the last setup, whatever was typed since", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Играть" })).toBeVisible();
  await expect(again(page)).toBeHidden();
  await openSetup(page);
  await page.getByLabel("Имя игрока 1").fill("Аня");
  await page.getByLabel("Кто играет на месте 2").selectOption("2");
  await page.getByText("Эрудит из коробки").click();
  await page.getByLabel("Часы").selectOption("10 минут на ход");
  await page.locator("#start").click();
  const table = await Table.shownOn(page);
  const first = await table.api();
  await page.goto("/new");
  await page.getByLabel("Имя игрока 1").fill("Вера");

  await page.goto("/");
  await expect(again(page)).toContainText("Аня · Любитель");
  await again(page).click();
  await Table.shownOn(page);
  const second = await table.api();
  expect(second.id).not.toBe(first.id);
  expect(second).toMatchObject({ players: [{ name: "Аня" }, { bot: 2 }], clock: { seconds: 600 } });
  expect((await table.api("/rules")).name).toBe("erudit");
});

test("a setup that cannot be repeated opens the form, which says why", async ({ page, server }) => {
  await page.goto(server.ownerLink());
  await page.goto("/new");
  await page.getByLabel("Имя игрока 1").fill("Аня");
  await keepWords(page, file("урок.txt", "уж\nжук\n"));
  await page.locator("#start").click();
  const game = await (await Table.shownOn(page)).api();
  const [list] = await (await page.request.get("/api/word-lists")).json();
  for (const path of [`/api/games/${game.id}`, `/api/word-lists/${list.id}`])
    await expect(await page.request.delete(path)).toBeOK();

  await page.goto("/");
  await again(page).click();
  await expect(page.locator("#not-again")).toContainText("Повторить прошлую игру не получилось");
  await expect(page.getByLabel("Имя игрока 1")).toHaveValue("Аня");
  await expect(page.locator("#word-list")).toContainText("Встроенный русский словарь");
  await page.locator("#start").click();
  await Table.shownOn(page);
});

test("a word list that was deleted is not played again", async ({ page, server }) => {
  await page.goto(server.ownerLink());
  await page.goto("/new");
  await keepWords(page, file("урок.txt", "уж\nжук\n"));
  await page.locator("#start").click();
  const table = await Table.shownOn(page);
  await openSetup(page);
  await page.getByText("Свой список слов", { exact: true }).click();
  await table.button("Удалить список «урок.txt»").click();
  await table.button("Удалить").click();
  await expect(page.locator("#own-lists")).toBeHidden();
  await page.goto("/");
  await expect(page.locator("#unfinished")).toBeVisible();
  await expect(again(page)).toBeHidden();
});

test("a server that is down costs no setup @server", async ({ page, table, server }) => {
  await page.goto("/");
  await expect(page.locator("#unfinished")).toBeVisible();
  await server.kill();
  await again(page).click();
  await expect(page.locator("#status")).toContainText("Нет связи");
  await server.start();
  await again(page).click();
  await expect(table.whoseTurn).toHaveText("Ходит Аня");
});

test("games that wait for one's move come first", async ({ page, server }) => {
  await page.goto(server.ownerLink());
  await create(page, { players: [{ name: "Вера" }, { bot: 1 }] });
  const botsTurn = { players: [{ bot: 1 }, {}], pause_when_away: true };
  for (let made = 0; made < 3; made++) await create(page, botsTurn);
  await page.reload();
  const shown = page.locator("#unfinished .standing");
  await expect(shown).toHaveText(["Ваш ход", "Ходит Новичок", "Ходит Новичок"]);
});

test("the owner's own seat is waited for, like anyone's @server", async ({
  page,
  server,
  newDevice,
}) => {
  const { players } = await startParty(page, newDevice, ["Вера", "Гоша"]);
  const phone = players[0].page;
  const owners = new URL(server.ownerLink());
  owners.host = new URL(phone.url()).host;
  for (let made = 0; made < 3; made++) await create(page);
  await phone.goto(owners.href);
  const shown = phone.locator("#unfinished .standing");
  await expect(shown).toHaveText(["Ваш ход", "Ходит Аня", "Ходит Аня"]);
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
  await table.button("Партия").click();
  await table.button("EN").click();
  await expect(table.whoseTurn).toHaveText("Аня to move");
  await page.goto("/");
  await expect(page.getByRole("link", { name: "New game Erudit", exact: true })).toBeVisible();
  await table.button("RU").click();
  await expect(page.getByRole("link", { name: "Новая игра" })).toBeVisible();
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
