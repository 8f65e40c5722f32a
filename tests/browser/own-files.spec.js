// One's own word lists, games as files, and what every picker checks.
import { writeFileSync } from "node:fs";
import { audit } from "./support/audit.js";
import { button, file, gameShown, pick, saved } from "./support/files.js";
import { keepWords, previewWords } from "./support/owner.js";
import { openOptions, openSetup } from "./support/setup.js";
import { Table } from "./support/table.js";
import { expect, PHONE, test } from "./support/test.js";

test.use(PHONE);
test.beforeEach(({ page, server }) => page.goto(server.ownerLink()));

const LESSON = file("урок.csv", "животное;перевод\nуж;snake\nжук;beetle\nд0м;house\nя;I\n");

test("a word file is shown as read, kept, chosen and deleted", async ({ page }) => {
  const inUse = page.locator("#word-list");
  await page.goto("/new");
  await previewWords(page, file("урок.xlsx", "PK\x03\x04"));
  await expect(page.locator("#skipped")).toContainText(/урок\.xlsx.*CSV/);
  await expect(button(page, "Играть с этими словами")).toBeDisabled();
  await button(page, "Отмена").click();

  await previewWords(page, LESSON);
  await expect(page.locator("#skipped")).toContainText(/животное;перевод.*д0м/s);
  await expect(page.locator("#read-clues")).toContainText("УЖ — «snake»");
  await page.getByLabel("Столбец").selectOption("1");
  await expect(page.locator("#read-words")).toHaveText("BEETLE, HOUSE, I, SNAKE");
  await page.getByLabel("Первая строка — заголовок").check();
  await page.getByLabel("Столбец").selectOption("0");
  await expect(page.locator("#read")).toHaveText("Прочитано слов: 3");
  await expect(page.locator("#read-words")).toHaveText("ЖУК, УЖ, Я");
  await audit(page, "a word file");
  await button(page, "Играть с этими словами").click();
  await expect(inUse).toHaveText("Файл «урок.csv»: 2 слова");
  await expect(page.locator("#word-notes")).toContainText("не выложить: 1. Например, Я.");

  await page.reload();
  await expect(inUse).toHaveText("Файл «урок.csv»: 2 слова");
  await openOptions(page);
  await page.getByText("Свой список слов", { exact: true }).click();
  await page.getByLabel("Обычный словарь").check();
  await expect(inUse).toContainText("Встроенный русский словарь");
  await page.getByRole("radio", { name: "урок.csv" }).check();
  await page.getByText("Как в скрэббле: английский").click();
  await expect(inUse).toContainText("Встроенный английский словарь");
  await expect(page.locator("#word-notes")).toContainText("в другом алфавите");
  await page.getByText("Простой Эрудит").click();
  await expect(inUse).toContainText("урок.csv");
  await audit(page, "own lists");

  await button(page, "Удалить список «урок.csv»").click();
  await button(page, "Удалить").click();
  await expect(inUse).toContainText("Встроенный русский словарь");
  await expect(page.locator("#own-lists")).toBeHidden();
});

test("rules in an alphabet of their own wait for their words", async ({ page }) => {
  const tiles = [..."ΑΒΓ"].map((letter) => `{ letter = "${letter}", count = 20, value = 1 }`);
  await openSetup(page);
  await pick(button(page, "Загрузить файл правил"), file("greek.toml", `tiles = [${tiles}]`));
  await expect(page.locator("#rules-trouble")).toContainText("нет словаря");
  await keepWords(page, file("greek.txt", "αβ\nγα\n"));
  await expect(page.locator("#word-list")).toHaveText("Файл «greek.txt»: 2 слова");
  await expect(page.locator("#rules-trouble")).toBeHidden();
  await page.locator("#start").click();
  const table = await Table.shownOn(page);
  expect((await table.rack()).join("")).toMatch(/^[ΑΒΓ★]+$/);
});

test("a boxed game is saved as a file, and goes on in another browser", async ({
  page,
  newDevice,
}) => {
  await openSetup(page);
  await page.getByText("Эрудит из коробки").click();
  await page.getByText("Домашние правила").click();
  const openRacks = page.getByLabel("Все видят фишки друг друга");
  await expect(openRacks).not.toBeChecked();
  await openRacks.check();
  await page.locator("#start").click();
  const table = await Table.shownOn(page);
  await table.pass();
  await table.playWord();
  const game = await saved(page, () => table.choose("Сохранить в файл"));

  const other = await newDevice(PHONE);
  await other.goto("/games");
  const opener = button(other, "Открыть из файла");
  await pick(opener, file("half.json", game.buffer.subarray(0, 200)));
  await expect(other.getByRole("alert")).toContainText("half.json: Это не файл партии");
  // As a messenger may rename it, and Notepad may save it.
  await pick(opener, file("game.gcg", Buffer.from(`\ufeff\r\n${game.buffer}`, "utf16le")));
  const copy = await Table.shownOn(other);
  await expect.poll(() => gameShown(other)).toEqual(await gameShown(page));
  await copy.pass();

  await other.goto("/games");
  await other.getByRole("link", { name: "По ходам" }).click();
  const later = await saved(other, () => button(other, "Сохранить в файл").click());
  const events = ({ buffer }) => JSON.parse(buffer).events;
  expect(events(later).slice(0, -1)).toEqual(events(game));
});

for (const [address, picker, most, size] of [
  ["/new", "#rules-file", 32 << 10, "32 КБ"],
  ["/new", "#words-file", 16 << 20, "16 МБ"],
  ["/games", "#import-file", 1 << 20, "1 МБ"],
  ["/house-words", "#file", 4 << 20, "4 МБ"],
  ["/hangman/classes", "#file", 256 << 10, "256 КБ"],
])
  test(`${picker} of ${address} takes any extension, and no file over ${size}`, async ({
    page,
  }) => {
    await page.goto(address);
    await expect(page.locator("input[accept]")).toHaveCount(0);
    const big = test.info().outputPath("big");
    writeFileSync(big, Buffer.alloc(most + 1, "a"));
    await page.locator(picker).setInputFiles(big);
    await expect(page.getByText(`Файл «big» больше ${size}.`)).toBeAttached();
  });
