// The setup form: what it shows, keeps and sends.
import { create } from "./support/games.js";
import { expectInView } from "./support/party.js";
import { openOptions, openSetup } from "./support/setup.js";
import { Table } from "./support/table.js";
import { expect, PHONE, test } from "./support/test.js";

test.use(PHONE);

const summary = (page) => page.locator("#options-summary");
const names = (page) =>
  page.locator("#players .name").evaluateAll((fields) => fields.map(({ value }) => value));

async function start(page) {
  await page.locator("#start").click();
  return Table.shownOn(page);
}

test("it fits a phone, with one way to start and a line for the rest", async ({ page }) => {
  await page.goto("/new");
  await expect(summary(page)).toHaveText("Простой Эрудит · до 200 очков");
  await expect(page.locator("#word-list")).toContainText("Встроенный русский словарь");
  await expect(page.locator(".primary:visible")).toHaveText(["Старт игры"]);
  await expect(page.locator("#presets")).toBeHidden();
  await expectInView(page, "#players, #options, #word-list, #start");
});

test("what was typed outlasts a reload, Back, the language and the mode", async ({
  page,
  home,
}) => {
  await openSetup(page);
  await page.getByLabel("Имя игрока 1").fill("Аня");
  await page.getByText("Как в скрэббле: русский").click();
  await expect(page.getByLabel("Лимит очков")).not.toBeChecked();
  await page.getByLabel("Лимит очков").check();
  await page.getByLabel("Сколько очков нужно набрать").fill("321");
  await page.getByLabel("Часы").selectOption("25 минут на партию");
  await page.getByText("Домашние правила").click();
  await page.getByLabel("Премия за все фишки сразу").fill("27");
  const line = "Как в скрэббле: русский · домашние правила · до 321 очка · 25 минут на партию";
  await page.reload();
  await expect(summary(page)).toHaveText(line);
  await page.goto("/rules");
  await page.goBack();
  await expect(summary(page)).toHaveText(line);
  await page.locator("#language").click();
  await expect(summary(page)).toHaveText(/Russian · house rules · to 321 points · 25 minutes a/);
  if (home === "server") for (const mode of ["#own-devices", "#one-screen"]) await page.check(mode);
  expect(await names(page)).toEqual(["Аня", ""]);

  const table = await start(page);
  const game = { points_limit: 321, clock: null, total_clock: { seconds: 25 * 60 } };
  expect(await table.api()).toMatchObject(game);
  expect((await table.api("/rules")).switches.full_rack_bonus).toBe(27);
});

test("a wrong value that is folded away is shown", async ({ page }) => {
  await openSetup(page);
  await page.locator("#limit").fill("0");
  await page.locator("#options > summary").click();
  await page.locator("#start").click();
  await expect(page.locator("#limit")).toBeFocused();
});

test("strict play starts with hints off, and each kind keeps its choice", async ({ page }) => {
  const [hints, strict] = [page.getByLabel("Разрешить подсказки"), page.getByLabel("Строгая игра")];
  await openSetup(page);
  await page.getByText("Домашние правила").click();
  await expect(page.locator("#word-list")).not.toBeEmpty();
  await strict.check();
  await expect(hints).not.toBeChecked();
  await expect(summary(page)).toContainText("без подсказок");
  await strict.uncheck();
  await expect(hints).toBeChecked();
  await strict.check();
  expect((await (await start(page)).api()).hints).toBe(false);

  await page.goto("/new");
  await expect(summary(page)).toContainText("без подсказок");
  await openOptions(page);
  await hints.check();
  await page.reload();
  expect((await (await start(page)).api()).hints).toBe(true);
});

test("the family switch is remembered, and reaches the game", async ({ page }) => {
  await openSetup(page);
  await page.getByLabel("Семейная игра").check();
  await page.reload();
  await expect(summary(page)).toContainText("семейная");
  expect((await (await start(page)).api()).family).toBe(true);
});

test("a game that is left waits for its players", async ({ page, table }) => {
  const { id } = await table.api();
  await page.goto("/");
  const token = await page.evaluate(
    (game) => JSON.parse(localStorage["slovoteka:tokens"])[game],
    id,
  );
  const headers = { Authorization: `Bearer ${token}` };
  const state = async () => (await page.request.get(`/api/games/${id}`, { headers })).json();
  await expect.poll(async () => (await state()).waiting).toBe("away");
});

test("remembered players and bots are seated with a tap", async ({ page, server }) => {
  await page.goto(server.ownerLink());
  await create(page, { players: ["Аня", "Боря", "Вера", "Гоша"].map((name) => ({ name })) });
  await page.goto("/new");
  const regular = (name) => page.getByRole("button", { name, exact: true });
  await page.getByLabel("Имя игрока 1").fill("аня ");
  await expect(regular("Аня")).toHaveAttribute("aria-pressed", "true");
  for (const name of ["Вера", "Боря", "+ Бот"]) await regular(name).tap();
  expect(await names(page)).toEqual(["аня ", "Вера", "Боря", ""]);
  await expect(regular("Гоша")).toBeDisabled();
  for (const name of ["Аня", "Гоша"]) await regular(name).tap();
  const { players } = await (await start(page)).api();
  expect(players.map(({ name }) => name)).toEqual(["Вера", "Боря", "Новичок", "Гоша"]);
});
