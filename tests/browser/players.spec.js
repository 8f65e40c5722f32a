// Remembered players, and their pages.
import { audit } from "./support/audit.js";
import { button } from "./support/files.js";
import { wonGame } from "./support/games.js";
import { linkOn, sitDown } from "./support/party.js";
import { Table } from "./support/table.js";
import { expect, PHONE, test } from "./support/test.js";

test.use(PHONE);

const people = (page) => page.locator("#people li");

async function openPlayer(page, name) {
  await page.goto("/games");
  await page.getByRole("link", { name: "Игроки" }).click();
  await page.getByRole("link", { name, exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

test("a player's page adds their games up", async ({ page, server }) => {
  await page.goto(server.ownerLink());
  const wins = [
    await wonGame(page, ["Аня", "<i>Боря"]),
    await wonGame(page, ["аня", "<i>Боря"], [{ bot: 3 }]),
  ];
  await wonGame(page, ["<i>Боря", "Аня"]);
  await openPlayer(page, "Аня");
  const [best, next] = wins.sort((a, b) => b.points - a.points);
  const figures = [3, 2, Math.round((best.points + next.points) / 3), best.points];
  await expect(page.locator(".figures dd")).toHaveText(figures.map(String));
  await expect(page.locator("#opponents li")).toHaveText([
    /<i>Боря.*2 победы · 1 поражение/,
    /Знаток.*1 победа · 0 поражений/,
  ]);
  const words = await page.locator("#words li").allTextContents();
  expect(words.sort()).toEqual(wins.map(({ word, points }) => `${word} ${points}`).sort());
  await expect(page.locator("#latest a")).toHaveCount(3);
  await audit(page, "player");

  await page.locator("#opponents a").click();
  await expect(page.locator("#opponents li").first()).toHaveText(/Аня.*1 победа · 2 поражения/);
  await page.goBack();
  await expect(page.locator("#name")).toHaveText("Аня");
  await page.locator("#latest a").first().click();
  await expect(page.locator("#results")).toContainText("<i>Боря");
});

test("a player is renamed, recoloured and deleted, and the next game follows", async ({ page }) => {
  await Table.start(page);
  await openPlayer(page, "Аня");
  await expect(page.locator("#no-results")).toBeVisible();
  await button(page, "Изменить").click();
  await page.getByLabel("Имя").fill("боря");
  await page.getByLabel("Фиолетовый").check();
  await button(page, "Сохранить").click();
  await expect(page.locator("#edit-trouble")).toBeVisible();
  await audit(page, "editing a player");
  await page.getByLabel("Имя").fill("Анна");
  await page.keyboard.press("Enter");
  await expect(page.locator("#name")).toHaveText("Анна");
  await expect(page.locator(".portrait")).toHaveAttribute("data-colour", "5");

  await openPlayer(page, "Боря");
  const deleted = page.url();
  for (const answer of ["Отмена", "Удалить игрока"]) {
    await button(page, "Изменить").click();
    await button(page, "Удалить игрока").click();
    await button(page.locator("#confirm-dialog"), answer).click();
  }
  await expect(people(page)).toHaveText(["Анна"]);
  await audit(page, "players");
  await page.goto(deleted);
  await expect(page.getByRole("alert")).toBeVisible();
  await page.goto("/");
  await expect(page.locator("#unfinished li")).toHaveText([/Аня.*Боря/]);
  await expect(page.locator("#again")).toContainText("Анна · Игрок 2");
  await page.goto("/new");
  await expect(page.getByLabel("Имя игрока 1")).toHaveValue("Анна");
});

test("a player reads their own page from their seat, and a stranger nobody's @server", async ({
  page,
  newDevice,
}) => {
  await page.goto("/new");
  await page.locator("#own-devices").check();
  await page.locator("#start").click();
  const link = await linkOn(page.locator("#invitation"));
  const phone = await sitDown(await newDevice(PHONE), link, "Аня");
  await sitDown(await newDevice(PHONE), link, "Боря");
  await button(page, "Начать игру").click();
  await Table.shownOn(phone);
  await button(phone, "Партия").click();
  await phone.getByRole("link", { name: "Моя статистика" }).click();
  await expect(phone.locator("#name")).toHaveText("Аня");
  await expect(phone.locator("main button")).toHaveCount(0);
  const seated = phone.url();
  await phone.getByRole("link", { name: "Назад" }).click();
  await Table.shownOn(phone);

  await openPlayer(page, "Аня");
  const stranger = await newDevice(PHONE);
  for (const address of [page.url(), seated]) {
    await stranger.goto(address);
    await expect(stranger.getByRole("alert")).toBeVisible();
    await expect(stranger.locator("body")).not.toContainText("Аня");
  }
  await stranger.goto("/players");
  await expect(stranger.locator("#no-people")).toBeVisible();
  await expect(people(stranger)).toHaveCount(0);
});
