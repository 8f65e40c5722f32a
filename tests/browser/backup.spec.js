// Saving everything as one file, and restoring it.
import { audit } from "./support/audit.js";
import { button, file, pick } from "./support/files.js";
import { keepWords, offerBackup, openData, restore, saveBackup } from "./support/owner.js";
import { openSetup } from "./support/setup.js";
import { Table } from "./support/table.js";
import { expect, PHONE, test } from "./support/test.js";

test.use(PHONE);

const listed = (page) => page.locator("#unfinished-games b");

test("a restore asks first, shows its games, and can be undone", async ({ page, server }) => {
  await Table.start(page, ["Аня", "Боря"]);
  await openData(page, server);
  const backup = await saveBackup(page);
  expect(backup.name).toMatch(/^slovoteka-\d{4}-\d\d-\d\d\.db$/);
  await Table.start(page, ["Вера", "Гоша"]);

  await page.goto("/#data");
  await pick(button(page, "Восстановить…"), backup);
  await expect(page.locator("#confirm-text")).toContainText("можно будет вернуть");
  await button(page.locator("#confirm-dialog"), "Отмена").click();
  await expect(listed(page)).toHaveText([/Вера/, /Аня/]);

  await restore(page, backup);
  await expect(listed(page)).toHaveText([/Аня/]);
  await expect(page.locator("#replaced li")).toHaveText([/2 партии/]);
  await audit(page, "my data");

  await button(page.locator("#replaced"), "Вернуть").click();
  await button(page.locator("#confirm-dialog"), "Вернуть").click();
  await expect(listed(page)).toHaveText([/Вера/, /Аня/]);
  await expect(page.locator("#replaced li")).toHaveText([/1 партия/, /2 партии/]);
});

test("a damaged or newer backup is refused, and changes nothing", async ({ page, server }) => {
  await openData(page, server);
  const { buffer } = await saveBackup(page);
  await Table.start(page);
  await openData(page, server);
  const newer = Buffer.from(buffer);
  // Where SQLite keeps the format's number.
  newer.writeUInt32BE(999, 60);
  for (const [bad, sentence] of [
    [file("половина.db", buffer.subarray(0, buffer.length / 2)), "повреждена"],
    [file("новая.db", newer), "более новая"],
    [file("слова.txt", "кот"), "не резервная копия"],
  ]) {
    await offerBackup(page, bad);
    await expect(page.locator("#data-trouble")).toContainText(RegExp(`${bad.name}.*${sentence}`));
  }
  await page.goto("/");
  await expect(listed(page)).toHaveText([/Аня/]);
});

test("an English game keeps its own list through a backup", async ({ page, server }) => {
  await openData(page, server);
  const empty = await saveBackup(page);
  await openSetup(page);
  await page.getByText("Как в скрэббле: английский").click();
  // Every pair of letters: any rack has a word, and few of them are in the built-in list.
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  await keepWords(page, file("pairs.txt", pairs.join("\n")));
  await page.locator("#start").click();
  await Table.shownOn(page);
  await openData(page, server);
  const backup = await saveBackup(page);
  await restore(page, empty);
  await expect(listed(page)).toHaveCount(0);
  await restore(page, backup);

  await page.goto("/");
  await listed(page).click();
  const table = await Table.shownOn(page);
  await page.locator("#ready").click();
  const consonants = (await table.rack()).filter((letter) => !"AEIOUY★".includes(letter));
  const word = consonants.slice(0, 2);
  await table.lay(word.map((letter, index) => ({ row: 7, col: 7 + index, letter })));
  await table.takeTurn(() => table.play.click());
  await expect(table.turns.first().locator(".turn-word")).toHaveText(word.join(""));
  await table.button("Партия").click();
  await expect(page.locator("#word-list")).toHaveText("Файл «pairs.txt»");
});

test("a guest has neither backups nor word lists @server", async ({ page }) => {
  await page.goto("/#data");
  await expect(page.getByRole("link", { name: "Справка" })).toBeVisible();
  await expect(page.locator("#open-data, #data-dialog")).toHaveCount(0);
  await page.goto("/new");
  await expect(page.locator("#word-list")).toContainText("Встроенный русский словарь");
  await expect(page.locator("#own-words")).toHaveCount(0);
});
