// A game from its beginning to its end.

import { openOptions, openSetup } from "./support/setup.js";
import { Table } from "./support/table.js";
import { expect, test } from "./support/test.js";

test("a whole game, from the menu to the results", async ({ page }) => {
  const limit = 60;
  await page.goto("/");
  await page.getByRole("link", { name: "Играть" }).click();
  await expect(page.locator("#word-list")).toContainText("Встроенный русский словарь");
  await page.getByLabel("Имя игрока 1").fill("Аня");
  await openOptions(page);
  await page.getByLabel("Сколько очков нужно набрать").fill(String(limit));
  await page.getByRole("button", { name: "Старт игры" }).click();
  const table = await Table.shownOn(page);
  await expect(page.getByRole("gridcell")).toHaveCount(15 * 15);
  await expect(page.locator("#points-limit")).toHaveText(`до ${limit}`);
  await expect(page.locator(".player-rack .tile")).toHaveCount(2 * 7);

  const players = ["Аня", "Игрок 2"].map((name) => ({ name, score: 0, best: { points: 0 } }));
  let turns = 0;
  while (players.every(({ score }) => score < limit)) {
    const player = players[turns++ % players.length];
    await expect(table.whoseTurn).toHaveText(`Ходит ${player.name}`);
    await expect(page.locator("#turn-number")).toHaveText(`Ход ${turns}`);
    const move = await table.playWord();
    player.score += move.points;
    if (move.points > player.best.points) player.best = move;
    await expect(table.scores).toHaveText(players.map(({ score }) => String(score)));
    await expect(page.locator("#board .last .tile-letter")).toHaveText([...move.word]);
    await expect(table.turns.first().locator(".turn-sum")).toHaveText(
      new RegExp(`\\+.*= ${move.points}$`),
    );
  }

  players.sort((a, b) => b.score - a.score);
  await expect(page.locator("#results-title")).toHaveText(`Побеждает ${players[0].name}!`);
  await expect(page.locator("#results-facts")).toHaveText(
    new RegExp(`^Набран лимит очков · ${turns} ход\\S* · \\d+:\\d\\d$`),
  );
  const rows = players.map(({ name, score, best }, index) => [
    `${index + 1}`,
    name,
    `${score}`,
    `${best.word} (${best.points})`,
  ]);
  await expect(page.locator("#standings tr > *")).toHaveText(rows.flat());

  await page.getByRole("link", { name: "Новая игра" }).click();
  await expect(page.getByLabel("Имя игрока 1")).toHaveValue("Аня");
  await page.goBack();
  await page.getByRole("link", { name: "Главное меню" }).click();
  await expect(page.getByRole("button", { name: "Сыграть ещё" })).toBeVisible();
});

test("setup seats two to four, and the limit can be switched off", async ({ page }) => {
  await openSetup(page);
  const add = page.getByRole("button", { name: "Добавить игрока" });
  await expect(page.getByRole("textbox")).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Убрать игрока" })).toHaveCount(0);
  await add.click();
  await add.click();
  await expect(add).toBeHidden();
  await page.getByLabel("Имя игрока 4").fill("Галя");
  await page.getByLabel("Убрать игрока 2").click();
  await page.getByLabel("Лимит очков").uncheck();
  await page.getByRole("button", { name: "Старт игры" }).click();
  await expect(page.locator(".player-name")).toHaveText(["Игрок 1", "Игрок 2", "Галя"]);
  await expect(page.locator("#points-limit")).toHaveText("без лимита очков");
});

test("ending early needs a confirmation", async ({ page, table }) => {
  await table.playWord();
  const askToEnd = async () => {
    await table.button("Партия").click();
    await table.button("Закончить игру досрочно").click();
  };
  await askToEnd();
  await table.button("Играть дальше").click();
  await table.pass();
  await askToEnd();
  await table.button("Закончить").click();
  await expect(page.locator("#results-title")).toHaveText("Побеждает Аня!");
  await expect(page.locator("#results-facts")).toContainText("Игра закончена досрочно · 2 хода");
});

test("three scoreless rounds bring an offer to finish", async ({ page, table }) => {
  for (let turn = 0; turn < 3 * 2; turn++) {
    await expect(table.dialog).toBeHidden();
    await table.pass();
  }
  await expect(table.dialog).toContainText("никто не получает очков");
  await table.button("Играть дальше").click();
  await table.pass();
  await expect(table.dialog).toBeHidden();
  await table.pass();
  await table.button("Закончить").click();
  await expect(page.locator("#results-title")).toHaveText("Ничья!");
  await expect(page.locator("#standings td:first-child")).toHaveText(["1", "1"]);
});

test("a name that looks like markup shows as typed", async ({ page }) => {
  const name = "<b>Аня</b>";
  const table = await Table.start(page, [name, "Боря"]);
  await expect(table.whoseTurn).toHaveText(`Ходит ${name}`);
  await expect(page.locator(".player-name").first()).toHaveText(name);
  await table.playWord();
  await expect(table.turns).toContainText(name);
  await page.getByRole("link", { name: "Меню" }).click();
  await page.getByRole("link", { name }).click();
  await table.button("Партия").click();
  await table.button("Закончить игру досрочно").click();
  await table.button("Закончить").click();
  await expect(page.locator("#results-title")).toHaveText(`Побеждает ${name}!`);
  await expect(page.getByRole("rowheader")).toHaveText([name, "Боря"]);
});
